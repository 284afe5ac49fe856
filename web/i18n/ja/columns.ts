import type * as en from '../en/columns';

export const computed: typeof en.computed = {
  newColumn: 'この列から計算列を作る',
  transforms: { square: '2 乗', root: '平方根', inverse: '逆数', ln: '自然対数', log: '常用対数' },
  byFormula: '数式で計算列を作る…',
  change: '名前や数式を変更…',
  formula: '数式',
  insert: '列をクリックすると、数式に入ります。',
  add: '列を追加',
  apply: '適用',
  unknownColumn: 'この名前の数値の列はありません。',
  empty: '1/(T + 273.15) のような数式を入力してください。',
  circular: 'ほかの列を経由する場合も含めて、その列自身を使って計算することはできません。',
  broken: (name) => `計算列「${name}」を計算できません。`,
  noValue: (name, lines) => `${lines}は、ln 0 や 1/0 のように「${name}」の値が定まらないため、除外しています。`,
  otherScale: (y, source) => `決定係数 R² は「${y}」の尺度での値です。「${source}」に対する R² とは比べられません。`,
};

export const bars: typeof en.bars = {
  menu: '誤差棒…',
  size: '不確かさ',
  kinds: {
    none: 'なし',
    cells: 'セルの ± の値',
    propagated: '数式から伝播',
    value: 'すべての行で同じ値',
    share: '各値に対する割合',
  },
  fromColumn: (name) => `列「${name}」`,
  value: '±',
  share: '± %',
  offer: (size, column) => `「${size}」は「${column}」の不確かさのようです。`,
  draw: '誤差棒を描く',
  decline: '誤差棒なし',
  fit: '誤差棒を使って当てはめる',
  unused: '当てはめには誤差棒を使っていません。',
  xUnused: 'x の誤差棒は描くだけで、当てはめには使いません。',
  relative:
    '標準偏差 σ は、行どうしの相対的な重みにだけ使っています。標準誤差は点の散らばりから求めるため、σ をすべて 10 倍しても変わりません。',
  atFaceValue: 'σ の大きさをそのまま使う',
  missing: (lines) => `${lines}は y の不確かさがないため、当てはめに使えません。`,
  noneOnLine: 'y の不確かさがない',
  of: (name) => `「${name}」の不確かさ`,
  chip: '誤差棒で当てはめ',
  relativeChip: (name) => `${name}（相対値）`,
  chiSquared: 'χ²',
  chiSquaredWords: (freedom) => `カイ二乗（自由度 ν = ${freedom}）`,
  reduced: 'χ²/ν',
  reducedWords: '換算カイ二乗。曲線と誤差棒が正しければ約 1',
  p: 'p 値',
  pWords: 'χ² がこれ以上になる確率',
  slopeError: '± は誤差棒から求めた標準誤差',
  fromBars: '誤差棒から求めた標準誤差',
  fromScatter: '散らばりから求めた標準誤差',
  bothWays:
    '1 つ目の標準誤差は誤差棒の大きさをそのまま使ったもので、z 値、p 値、区間はこれに基づきます。2 つ目は誤差棒の大きさによらず、1 つ目の √(χ²/ν) 倍です。',
};

export const levels: typeof en.levels = {
  indicator: (term) => `[${term}] は、当てはまる行で 1、ほかの行で 0 をとるダミー変数です。`,
  baselineIs: (name, level) => `「${name}」の基準カテゴリは「${level}」で、係数はそこからの差を表します。`,
  baselineOf: (name) => `${name} の基準カテゴリ`,
};
