// What the first release wrote, and teachers have pasted into their courses. Add to this file; never change it.

/** Worked by hand: SSR = 3.6 and SST = 6. */
export const plainLink =
  'v=1&check=b1d9c6a8&x=x&y=y&split=none&model=polynomial&data=x,y%0A1,2%0A2,4%0A3,5%0A4,4%0A5,5';

/** A comment, a blank line, CRLF, decimal commas and a row left out. By hand: SSE = 0.3 − 1/14 and SST = 176.3. */
export const packedLink =
  'v=1&check=3d55f749&separator=semicolon&decimal=comma&header-line=3&x=%E6%99%82%E9%96%93&y=%E8%B7%9D%E9%9B%A2&exclude=9&split=none&model=polynomial&degree=2&title=%E8%90%BD%E4%B8%8B%20%3C1%3E&controls=degree&compact=true&lang=ja&packed=q1ZKSSxJVLJSUlZ4tmPN03WzHjcvfNy86P2eWY-bdj5u7njc3Py4efrjpmWPm1aC2Y2PG1c83b77cWPv0w27Hjcuh-pqnP64cf7ThiUxRTF5IPxsZtPLaZOtX2yf-3L2IpCAgbWBjimIYWhtCKKMrE0gfGNrSxBlYm1oBhEwtbYEiyjVAgA';

/** Rows held out and folded by a seed, with weights. */
export const seededLink =
  'v=1&check=a752c92a&x=x&y=y&split=random&test-share=0.3&seed=7&model=polynomial&weights=1%2Fx&folds=3&data=x,y%0A1,2%0A2,4%0A3,5%0A4,4%0A5,5%0A6,9%0A7,8%0A8,12%0A9,10%0A10,15';

/** The rows of `plainLink`, and one that is left out. */
export const elementSnippet =
  '<div><r2-lab x="x" y="y" exclude="5" split="none" model="polynomial" title="A &#60;b&#62;" views="fit" controls="degree" table="hide" compact="true" theme="light" data="&#10;x&#9;y&#10;1&#9;2&#10;2&#9;4&#10;9&#9;99&#10;3&#9;5&#10;4&#9;4&#10;5&#9;5">This interactive figure needs JavaScript, and a browser from mid-2023 or later.</r2-lab></div>';

export const iframeSnippet = (address) =>
  `<iframe src="${address}#v=1&amp;check=b1d9c6a8&amp;x=x&amp;y=y&amp;split=none&amp;model=polynomial&amp;data=x,y%0A1,2%0A2,4%0A3,5%0A4,4%0A5,5" title="R² Lab" width="100%" height="720" style="border:0;border-radius:10px" allow="clipboard-write *" loading="lazy"></iframe>`;

/** Names that a comment's mark had moved along: "b" was the third column and "c" the fourth. y = 2x. */
export const markedHeaderLink =
  'v=1&x=b&y=c&split=none&model=polynomial&data=%23%20a%20b%20c%0A7%205%201%202%0A9%204%202%204%0A8%206%204%208';

/** Groups whose labels were text, and are now dates. In the second, y = 3x. */
export const datedGroupLink =
  'v=1&x=x&y=y&groups=day&group=02-Mar&split=none&model=polynomial&data=day,x,y%0A01-Mar,1,2%0A01-Mar,2,4%0A02-Mar,1,3%0A02-Mar,2,6';
