import { count, quantity } from '../../format/numbers';
import type * as en from '../en/problems';
import { formula } from './formula';

const others = (total: number) => (total > 1 ? `同じような行は全部で ${count(total)} 行あります。` : '');

export const problems: typeof en.problems = {
  sentences: {
    no_data: () => 'データの行が見つかりません。「1.5, 10.2」のように、1 行に 1 点ずつ入力してください。',
    no_numbers: () => '数値として読める列がありません。区切り方が違うときは、「テキストで編集」で変更できます。',
    no_table_pasted: () => '貼り付けた内容は、表でも数値でもありません。',
    unreadable_file: () =>
      'この形式のファイルは開けません。表計算ソフトで .xlsx か .csv として保存してから開いてください。',
    unknown_column: ({ ref }) => `表に「${ref}」という列がないため、計算していません。`,
    text_column: ({ ref }) => `「${ref}」は数値ではなく文字の列のため、計算していません。`,
    too_many_labels: ({ ref }) => `「${ref}」は値の種類が多すぎるため、行の分類に使えません。`,
    too_many_levels: ({ ref }) =>
      `列「${ref}」は値の種類が多すぎます。1 つを除く各カテゴリが説明変数になりますが、説明変数は 100 個まで（行数が非常に多い表ではそれ以下）です。`,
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
    computed_column: () => '計算列の値は数式で決まるため、貼り付けはできません。',
    no_error_bars: () => 'y に誤差棒がありません。列の見出しのメニューから設定してください。',
    no_limit: () => 'この形で最も近い曲線は、傾きが急になり続け、一定の値に近づきません。',
    no_weight_column: () => '重みに使える数値の列が表にありません。',
    no_convergence: ({ reason, levelsOff }) =>
      ({
        flat: 'y がすべて同じ値なので、曲線の形を決められません。',
        corner:
          'いちばん近い曲線は、折れ目か端がちょうどデータ点に重なるため、誤差を計算できません。その位置を決めるパラメータを固定してください。',
        step: 'いちばん近い曲線は 2 つの行の間で急に変わります。その途中の点が足りないため、傾きを決められません。',
        unbounded: levelsOff
          ? 'データがまだ頭打ちになっていないため、曲線がどこで平らになるかを決められません。'
          : 'このデータでは曲線が 1 つに決まりません。パラメータを大きくするほど、際限なく当てはまりがよくなります。',
      })[reason],
    bad_formula: ({ reason, position }) => `数式の ${position + 1} 文字目に誤りがあります。${formula.mistakes[reason]}`,
    redundant_parameters: ({ names }) =>
      names.length > 1
        ? `${names.join('、')} は互いに打ち消し合えるため、データから区別できません。どれかを鍵のボタンで固定するか、数式から除いてください。`
        : `${names[0]} は、このデータの範囲では曲線に影響しません。鍵のボタンで固定するか、数式から除いてください。`,
    other_y: ({ name }) => `この数式は ${name} の式ですが、y の列は ${name} ではないため、当てはめていません。`,
    unknown_parameter: ({ names }) => `数式にパラメータ ${names[0]} はありません。`,
    undefined_formula: ({ line, value, count }) =>
      `${line} 行目（x = ${quantity(value, 6)}）では、数式の値が定まりません。${others(count)}`,
    out_of_range: () => '値が大きすぎるか小さすぎるため、当てはめられません。単位を変えてください。',
    invalid_input: ({ line, argument, name }) =>
      line
        ? `${line} 行目に 0 か負の値があるため、重み（${name}）を計算できません。`
        : `設定「${argument}」の値は使えません。`,
    too_large: ({ limit, maximum }) =>
      ({
        bytes: `データが上限の ${Math.round(maximum / 1e6)} MB を超えています。`,
        cells: `セルの数が上限の ${count(maximum)} を超えています（行番号を x にする場合は、それも数えます）。`,
        columns: `列の数が上限の ${count(maximum)} を超えています。`,
        predictors: `説明変数は ${maximum} 個までです。`,
        degree: `次数は ${maximum} までです。`,
      })[limit],
    engine_failed: () => '計算が途中で止まりました。メモリー不足の可能性があります。データは失われていません。',
  },
  dataKept: '現在のデータはそのままです。',
  roles: {
    x: 'x の列',
    y: 'y の列',
    moreY: '追加する y の列',
    groups: 'グループの列',
    splitColumn: 'テストデータを示す列',
    weightColumn: '重みの列',
    errors: '誤差棒の列',
  },
  remedies: {
    useDegree: (degree) => `${degree} 次にする`,
    leaveOutLine: (line) => `${line} 行目を除外する`,
    leaveOutRows: (rows) => `この ${rows} 行を除外する`,
    dropColumn: (name) => `${name} を外す`,
    useAsY: (name) => `${name} を y にする`,
    fitDirectly: '直接当てはめる',
    noWeights: '重みを使わない',
    useModel: (name, r2) => `「${name}」を試す（R² ${r2}）`,
    chooseColumn: '列を選ぶ…',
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
    readAs: (reading) => `${reading} として読む`,
    strayMark: (example, value) => `「${example}」は同じ列のほかの値と記号が異なります。${value} として読みました。`,
    block: (line) => `${line} 行目から別のまとまりが始まります。すべてを合わせて当てはめています。`,
    useOneBlock: '最も長いまとまりだけを使う',
    codes: (code, name, lines) => `${lines}：「${name}」の ${code} は欠測を表す値とみなして除外しました。`,
    keepCodes: '数値として使う',
    possibleCodes: (code, name, lines) =>
      `${lines}：「${name}」の ${code} は数値として使っていますが、欠測を表す値かもしれません。`,
    dropCodes: '除外する',
    finer: (name, finer) =>
      `x は「${name}」だけで、「${finer}」は使っていません。そのため、複数の行が同じ x になります。`,
    shortTimes: {
      hours: (example) => `「${example}」は「時:分」として読みました。`,
      minutes: (example) => `「${example}」は「分:秒」として読みました。`,
    },
    useShortTimes: { hours: '「時:分」として読む', minutes: '「分:秒」として読む' },
    runsOn: (example, line, hours) =>
      `${line} 行目の「${example}」で${{ 24: '日付が変わる', 12: ' 12:59 を過ぎる' }[hours] ?? ' 59:59 を過ぎる'}とみなし、続きの時刻として読みました。`,
    useAsWritten: '書かれたとおりに使う',
    goesBack: (example, line) => `${line} 行目の「${example}」で時刻が戻っています。書かれたとおりに使っています。`,
    runOn: (hours) => `戻るたびに ${hours} 時間を足す`,
    noYear: (example) => `「${example}」は年のない日付として読みました。`,
    february: (days) => `2 月は ${days} 日までとしています。`,
    useFebruary: (days) => `${days} 日までにする`,
    offsets: (name) => `「${name}」には UTC との時差が異なる時刻があります。すべて最初の行の時差にそろえました。`,
    textColumn: (name, example) =>
      `「${name}」は、「${example}」のように 1 つの数として読めないセルが多いため、文字の列としました。`,
    code: (example) => `「${example}」は値の並びではなくコードのため、その列は読み込んでいません。`,
    encoding: (encoding) => `ファイルを ${encoding} として読みました。列名が文字化けしていないか確認してください。`,
    hiddenRows: (lines) => `${lines}はシートでは非表示ですが、ここでは含めています。`,
    hiddenColumns: (letters) => `${letters} 列はシートでは非表示ですが、ここでは含めています。`,
    noValues: (lines) =>
      `${lines}：計算結果が保存されていない数式は空欄として読みました。表計算ソフトで開いて保存し直すと計算されます。`,
    rowNumber: 'x は表の列ではなく、行番号（1, 2, 3, …）です。',
    unlabelled: (lines, name) => `${lines}は「${name}」が空欄のため、どのグループにも入っていません。`,
    predictions: (predicted, observed) =>
      `「${predicted}」は「${observed}」の予測値ですか。直線を当てはめると、予測の偏りが見えなくなります。`,
    score: '予測値として評価する',
    possibleTotal: (line) => `${line} 行目はほかの行の合計と一致しますが、データとして使っています。`,
    total: (lines) => `${lines}は合計の行として除外しました。`,
    truncated: '途中が省略された表です。「…」の部分の行は計算に含まれていません。',
    damagedRows: (count) =>
      `読み取れない ${count} 行を除外しました。どの行かは、データ欄の下の行数を開くと確認できます。`,
  },
};
