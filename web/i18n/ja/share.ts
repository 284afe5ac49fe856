import type * as en from '../en/share';

export const opening: typeof en.opening = {
  heading: 'この図を開けませんでした',
  links: {
    damaged_link:
      'リンクが途中で切れているか、書き換わっているため、データを正しく読み取れません。リンク全体をコピーし直すか、新しいリンクを送ってもらってください。ご自身で書き換えた場合は、「check=…」の部分を削除してください。',
    newer_link: 'このリンクは、より新しい R² Lab で作られています。最新版で開いてください。',
    link_too_large: 'リンクに含まれるデータが上限の 100 MB を超えています。',
    link_without_data:
      'このアドレスのデータは、入力したタブの中にだけ保存されています。データごと図を渡すには、そのタブで「共有」を使ってください。',
  },
  rejected: (name, value) => `設定「${name}」に「${value}」は指定できません。`,
  unreachable: (address) =>
    `${address} のデータを読み込めませんでした。ネットワーク接続と、サーバーがほかのサイトからの読み込み（CORS）を許可しているかを確認してください。`,
  refused: (address, status) => `${address} のデータを読み込めませんでした。サーバーがエラー ${status} を返しました。`,
  notKept: 'ページを再読み込みしたり離れたりすると、ここでの作業内容は失われます。',
  ignoreSetting: 'この設定を使わずに開く',
  ignoreData: 'このデータを使わずに開く',
  openExample: '代わりに例を開く',
  oldBrowser:
    'このブラウザーは古いため、R² Lab を表示できません。2024 年以降の Chrome、Edge、Firefox、Safari をお使いください。',
  blocked: 'このページのセキュリティポリシーで WebAssembly が許可されていないため、R² Lab を実行できません。',
  needsScript: 'この図を操作するには、JavaScript と 2024 年以降のブラウザーが必要です。',
};

export const share: typeof en.share = {
  share: '共有',
  heading: 'この図を共有',
  close: '閉じる',
  layout: 'レイアウト',
  presets: {
    page: { name: 'ページ全体', detail: 'すべての表示と操作' },
    exercise: { name: '演習', detail: 'この表示とデータ' },
    figure: { name: 'コンパクトな図', detail: 'グラフ、スライダー、決定係数' },
  },
  title: 'タイトル',
  prompt: '問いかけ',
  promptExample: '点を動かすと、決定係数はどう変わりますか。',
  opensOn: '最初の表示',
  language: '言語',
  theme: 'テーマ',
  automatic: '自動',
  languages: { en: 'English', ja: '日本語' },
  themes: { light: 'ライト', dark: 'ダーク' },
  more: '表示する内容と操作',
  table: 'データ',
  tables: { edit: '編集できる', show: '表示のみ', hide: '表示しない' },
  drag: '点の移動・追加・除外を許可',
  views: '表示',
  controls: '操作',
  controlNames: {
    model: 'モデル',
    degree: '次数',
    columns: '列の選択',
    options: '詳細設定',
    tools: 'コピーと保存',
    examples: '例',
    language: '言語',
    share: '共有',
  },
  preview: 'プレビュー',
  previewHint: 'ここで試した操作は、共有する内容には反映されません。',
  format: '共有の形式',
  outputs: {
    link: { name: 'リンク', use: 'メール、チャット、スライド、Notion の埋め込みに使えます。' },
    iframe: { name: 'iframe', use: 'Canvas、Moodle、WordPress、Google サイトの HTML 編集画面に貼り付けます。' },
    element: {
      name: 'タグ',
      use: 'Quarto や自作のページ向けです。「自動」にすると、ページの言語とテーマに合わせます。',
    },
    file: { name: 'ファイル', use: 'データを含む 1 つの HTML ファイルです。オフラインでも開けます。' },
    scorm: { name: 'SCORM', use: 'Moodle などの LMS にアップロードできる SCORM 1.2 パッケージです。' },
  },
  copy: 'コピー',
  download: 'ダウンロード',
  holds: (columns, rows) => `含まれるのは、図に表示できる部分（${columns} の ${rows} 行）だけです。`,
  cannotTrim:
    '図に表示する部分だけを取り出せないため、表を非表示にしたままでは共有できません。結果が表示されているか確かめるか、表を表示してください。',
  previewChanged: 'プレビューでの変更は共有されません。図を変えるには、この画面を閉じてから操作してください。',
  discard: '共有する内容に戻す',
  reopen: {
    summary: '共有した図を編集する',
    paste: 'リンクまたは埋め込みコードを貼り付け',
    file: 'または、ファイルか SCORM パッケージを選択',
    open: '編集用に開く',
    notFound: 'R² Lab の図が見つかりませんでした。',
  },
  longLink: (length) => `${length} 文字あるため、Notion や一部のチャットでは使えません。`,
  tooLong: {
    link: 'データが大きく、リンクには入りません。',
    element: 'データが大きく、ページには貼り付けられません。',
  },
  useFile: 'オフライン用ファイルを使う',
  isLocal: 'この R² Lab はお使いのコンピューター上にあるため、学生はこのアドレスを開けません。',
  publicAddress: 'R² Lab の公開アドレス',
  sandbox: {
    heading: '埋め込み先のページによる制限があります',
    print: 'ここからは印刷できません。ブラウザーの印刷メニューをお使いください。',
    image: 'ファイルが保存されなかった場合は、この画像を右クリックまたは長押しして、保存かコピーをしてください。',
    page: 'ファイルが保存されなかった場合は、このテキストをテキストエディターに貼り付け、.html で終わる名前で保存してください。',
    table: 'ファイルが保存されなかった場合は、このテキストをコピーして表計算ソフトに貼り付けてください。',
    address:
      'ファイルが保存されなかった場合は、このアドレスを新しいタブで開くと保存できます。図は最初の状態に戻ります。',
  },
};
