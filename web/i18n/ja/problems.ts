import { count, quantity } from '../../format/numbers';
import type * as en from '../en/problems';

const others = (total: number) => (total > 1 ? `同じような行は全部で ${count(total)} 行あります。` : '');

export const problems: typeof en.problems = {
  sentences: {
    no_data: () => 'データの行が見つかりません。「1.5, 10.2」のように、1 行に 1 点ずつ入力してください。',
    no_numbers: () => '数値として読める列がありません。データ欄の下の「詳細」で、区切り方を確認できます。',
    unreadable_file: () => 'このファイルは .xlsx でも、UTF-8・Shift_JIS・UTF-16 のテキストでもありません。',
    too_few_rows: ({ n, needed }) => `使える行が ${needed} 行以上必要ですが、${n} 行しかありません。`,
    too_few_distinct_x: ({ distinct, needed }) =>
      `このモデルには異なる x の値が ${needed} 個以上必要ですが、${distinct} 個しかありません。`,
    collinear_predictors: ({ name, constant }) =>
      constant
        ? `${name} はすべての行で同じ値なので、説明変数に使えません。`
        : `${name} はほかの説明変数から計算できるため、それぞれの効果を区別できません。`,
    non_positive_x: ({ line, value, count }) =>
      `${line} 行目の x は ${quantity(value, 6)} です。このモデルでは x が正である必要があります。${others(count)}`,
    non_positive_y: ({ line, value, count }) =>
      `${line} 行目の y は ${quantity(value, 6)} です。対数をとるには y が正である必要があります。${others(count)}`,
    no_weight_column: () => '重みに使える数値の列が表にありません。',
    no_convergence: () => '計算が収束しませんでした。このデータには、この形の曲線で最適なものがありません。',
    out_of_range: () => '値が大きすぎるか小さすぎるため、当てはめられません。単位を変えてください。',
    invalid_input: ({ line, argument, name }) =>
      line
        ? `${line} 行目に 0 か負の値があるため、重み（${name}）を計算できません。`
        : `設定「${argument}」の値は使えません。`,
    too_large: ({ limit, maximum }) =>
      ({
        bytes: `データが上限の ${Math.round(maximum / 1e6)} MB を超えています。`,
        cells: `セルの数が上限の ${count(maximum)} を超えています。`,
        columns: `列の数が上限の ${count(maximum)} を超えています。`,
        predictors: `説明変数は ${maximum} 個までです。`,
        degree: `次数は ${maximum} までです。`,
      })[limit],
    engine_failed: () => '計算が途中で止まりました。メモリー不足の可能性があります。データは失われていません。',
  },
  dataKept: '現在のデータはそのままです。',
  remedies: {
    useDegree: (degree) => `${degree} 次にする`,
    leaveOutLine: (line) => `${line} 行目を除外する`,
    leaveOutRows: (rows) => `この ${rows} 行を除外する`,
    dropColumn: (name) => `${name} を外す`,
    fitDirectly: '直接当てはめる',
    noWeights: '重みを使わない',
    useModel: (name) => `「${name}」を試す`,
    readAs: (encoding) => `${encoding} として読む`,
    tryAgain: 'もう一度試す',
  },
  doubts: {
    decimal: (example, value) => `「${example}」は ${value} として読みました。小数点の記号が逆の可能性もあります。`,
    useDecimal: { point: 'ピリオドを小数点にする', comma: 'カンマを小数点にする' },
    date: (example, order) => `「${example}」は ${order} の順として読みました。`,
    useDate: (order) => `${order} として読む`,
    split: (example) => `「${example}」は列に分けて読みましたが、1 つの数かもしれません。`,
    notSplit: (example) => `「${example}」は 1 つの数として読みましたが、2 つの列かもしれません。`,
    separator: (example, separator) => `「${example}」には 2 通りの区切り方があります。${separator}で区切りました。`,
    doNotSplit: '1 つの列として読む',
    useSeparator: (separator) => `${separator}で区切る`,
    readAsNames: (line) => `${line} 行目は見出しとして読みましたが、データかもしれません。`,
    readAsData: (line) => `${line} 行目はデータとして読みましたが、見出しかもしれません。`,
    useAsData: 'データとして読む',
    useAsNames: '見出しとして読む',
    shortHeader: (line, names, cells) =>
      `${line} 行目の見出しは ${names} 個ですが、各行にはセルが ${cells} 個あります。数値の中にカンマがないか確認してください。`,
    clock: {
      seconds: (name) => `${name} の時刻は秒に直して読みました。`,
      leading: (name) => `${name} の時刻は先頭の単位に直して読みました（1:30 は 1.5）。`,
    },
    possibleTotal: (line) => `${line} 行目はほかの行の合計と一致しますが、データとして使っています。`,
    total: (lines) => `${lines}は合計の行として除外しました。`,
    truncated: '途中が省略された表です。「…」の部分の行は計算に含まれていません。',
    damagedRows: (count) =>
      `読み取れない ${count} 行を除外しました。どの行かは、データ欄の下の「詳細」で確認できます。`,
  },
};
