import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { settingNames } from '../../web/settings';
import { readLink } from '../../web/settings/link';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const page = read('docs/embedding.md');
const distinct = (text, pattern) => [...new Set(text.match(pattern))].sort();

test('the settings tables name every setting, and no other', () => {
  const firstCells = page.split('\n## Settings')[1].match(/^\| `[^|]*/gm);
  expect(distinct(firstCells.join(' '), /[a-z-]+/g)).toEqual([...settingNames].sort());
});

test('the custom properties are those that the styles read', () => {
  expect(distinct(page, /--r2-\w+/g)).toEqual(distinct(read('web/styles/base.css'), /--r2-\w+/g));
});

test('the example link opens', () => {
  expect(readLink(page.match(/^index\.html(#.*)/m)[1])).toEqual({
    settings: { model: 'polynomial', degree: 2, view: 'degrees', lang: 'ja', data: 'x,y\n1,2\n2,4\n3,5\n4,4\n5,5' },
  });
});
