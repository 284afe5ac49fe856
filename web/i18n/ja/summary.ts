import type * as en from '../en/summary';

export const summary: typeof en.summary = {
  slope: '傾き',
  withError: '± は標準誤差',
  raises: ({ x, y, size }) => `${x} が 1 増えるごとに、${y} の予測値は ${size} 増えます。`,
  lowers: ({ x, y, size }) => `${x} が 1 増えるごとに、${y} の予測値は ${size} 減ります。`,
  level: ({ x, y }) => `${x} が変わっても、${y} の予測値は変わりません。`,
  at: (x) => `${x} の値`,
  predicted: (y) => `${y} の予測値`,
  fitted: '予測値',
  more: 'その他の統計量',
  meanOf: (name) => `${name} の平均`,
  deviationOf: (name) => `${name} の標準偏差`,
  workings: 'それぞれの求め方',
};
