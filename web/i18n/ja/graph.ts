import type * as en from '../en/graph';

const points = (count: number | null, lines: string | null) =>
  `${count === null ? '一部の点' : `${count} 個の点`}${lines ? `（${lines}）` : ''}`;

export const graph: typeof en.graph = {
  barEnds: (name) => [`${name}：誤差棒の下端`, `${name}：誤差棒の上端`],
  labels: { title: 'グラフのタイトル', x: 'x 軸のラベル', y: 'y 軸のラベル' },
  edit: { title: 'タイトルを編集', x: 'x 軸のラベルを編集', y: 'y 軸のラベルを編集' },
  addTitle: 'タイトルを付ける',
  emptyIsName: '空欄なら列の名前になります',
  axes: '軸の設定',
  openAxes: '軸の設定…',
  axis: (name) => `${name} 軸`,
  axisMin: '最小値',
  axisMax: '最大値',
  includeZero: '0 を含める',
  logScale: '対数目盛',
  emptyIsAutomatic: '空欄にすると、データに合わせて決まります。',
  resetAxes: '軸を元に戻す',
  done: '完了',
  faults: {
    reversed: (name) => `${name} 軸の範囲は使われていません。最小値は最大値より小さくしてください。`,
    notPositive: (name) => `${name} 軸は対数目盛なので、0 以下の値は範囲に使えません。`,
    noLogY: 'y 軸は通常の目盛のままです。対数目盛にするには、x が 1 列で、y に正の数値が必要です。',
  },
  offChart: {
    outside: (count, lines) => `${points(count, lines)}は軸の範囲外のため、表示されていません。`,
    notPositive: (count, lines) => `${points(count, lines)}は 0 以下のため、対数目盛では表示できません。`,
  },
  fitUnchanged: '当てはめの結果には影響しません。',
  dashed: '曲線の破線部分は外挿です。',
  copyImage: '画像をコピー',
  cannotCopy: 'ここではブラウザーがコピーを許可していません。「PNG で保存」を使ってください。',
  standardErrors: '± は標準誤差です。',
  errorsFromBars: '± は誤差棒から求めた標準誤差です。',
  testScore: (r2, n) => `テスト R² = ${r2}（n = ${n}）`,
};
