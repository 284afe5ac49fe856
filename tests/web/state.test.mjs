import { describe, expect, test } from 'vitest';
import { defaults, parseSettings } from '../../web/settings';
import { History } from '../../web/state/history';
import { headerOf, replaceTable, reviseTable } from '../../web/state/text-change';

describe('editing the text', () => {
  const settings = { ...defaults, data: 'x,y\n1,2\n2,4\n3,9\n4,8\n5,10', exclude: ['4'], moved: [], headerLine: 1 };

  test.each([
    ['a line is added above', 'title\nx,y\n1,2\n2,4\n3,9\n4,8\n5,10', ['5'], 2],
    ['a line is removed above', 'x,y\n2,4\n3,9\n4,8\n5,10', ['3'], 1],
    ['the line itself is retyped', 'x,y\n1,2\n2,4\n3,91\n4,8\n5,10', ['4'], 1],
    ['the line itself is deleted', 'x,y\n1,2\n2,4\n4,8\n5,10', [], 1],
    ['a line is added below', 'x,y\n1,2\n2,4\n3,9\n4,8\n5,10\n6,12', ['4'], 1],
  ])('a row that is left out stays the same row when %s', (_, data, exclude, headerLine) => {
    expect(reviseTable(settings, data)).toEqual({ data, exclude, moved: [], headerLine });
  });

  test('a row stays out while another is typed in front of it', () => {
    const typed = [
      'x,y\n1,2\n2,4\n73,9\n4,8\n5,10',
      'x,y\n1,2\n2,4\n7,13,9\n4,8\n5,10',
      'x,y\n1,2\n2,4\n7,1\n3,9\n4,8\n5,10',
    ];
    const now = { ...settings };
    for (const data of typed) Object.assign(now, reviseTable(now, data));
    expect(now.exclude).toEqual(['5']);
  });

  test('a mostly new text is another table', () => {
    expect(reviseTable(settings, 'x,y\n7,1\n8,1\n9,3')).toBeNull();
  });

  test('another table keeps the curve, and forgets what named rows and columns', () => {
    const change = replaceTable({ ...settings, model: 'power', decimal: 'comma', y: 'b', weights: 'sd' }, 'new');
    expect(change).toMatchObject({ model: 'power', decimal: null, y: '', exclude: [], weights: 'none' });
  });
});

test.each([
  ['t (s)\tV1\n1\t2', 't (s)\tV1'],
  ['\n時間,温度\r\n1,2', '時間,温度'],
  ['x y\n1 2', 'x y'],
  ['Ann,3,4\nBo,5,6', null],
  ['Ann 3 4\nBo 5 6', null],
  ['2024-01-05\t-3\n2024-01-06\t2', null],
  ['height', null],
])('the header of %j is %j', (text, header) => expect(headerOf(text)).toBe(header));

describe('history', () => {
  test('a gesture is one step, and a step restores only what it changed', () => {
    const history = new History(() => 1, 100);
    history.record({ a: 1, b: 1 }, { a: 2 }, 'drag');
    history.record({ a: 2, b: 1 }, { a: 3 }, 'drag');
    history.record({ a: 3, b: 5 }, { b: 6 });
    expect([history.undo(), history.undo(), history.canUndo]).toEqual([{ b: 5 }, { a: 1 }, false]);
    expect(history.redo()).toEqual({ a: 3 });
    history.record({ a: 3, b: 5 }, { a: 4 }, 'drag');
    expect([history.canRedo, history.undo()]).toEqual([false, { a: 3 }]);
  });

  test('the oldest steps go when the history is too heavy', () => {
    const history = new History(() => 1, 2);
    for (const a of [1, 2, 3]) history.record({ a }, { a: a + 1 });
    expect([history.undo(), history.undo(), history.canUndo]).toEqual([{ a: 3 }, { a: 2 }, false]);
  });
});

test('a value that a setting cannot have is reported, not guessed at', () => {
  const link = new URLSearchParams('degree=2.5&view=degrees&max-degree=4&panels=1,x&intercept=no');
  expect(parseSettings((name) => link.get(name))).toEqual({
    settings: { view: 'degrees', maxDegree: 4, intercept: false },
    rejected: [
      { name: 'degree', value: '2.5' },
      { name: 'panels', value: '1,x' },
    ],
  });
});
