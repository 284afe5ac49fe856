import type * as en from '../en/lessons';

export const variation: typeof en.variation = {
  lead: ({ sst, ssr, sse, share }) =>
    `各点と平均との差の平方和（全変動）は ${sst} です。モデルはそのうち ${ssr} を説明し、${sse} が残ります。説明できた割合 ${share} が決定係数 R² です。`,
  leadWithRemainder: ({ sst, sse, r2 }) =>
    `平均で予測すると誤差の平方和は ${sst}、このモデルでは ${sse} です。減らせた割合が決定係数 R² = ${r2} です。`,
  leadNegative: ({ sst, sse, r2 }) =>
    `平均で予測すると誤差の平方和は ${sst} ですが、このモデルではそれより大きい ${sse} です。そのため決定係数 R² は負の値 ${r2} になります。`,
  constant: 'y がすべて同じ値なので、説明する変動がなく、決定係数は定義できません。',
  weighted: '和と平均は重み付きで、各行の項に重み w を掛けています。',
  trainingOnly: 'テストデータはこれらの和に含みません。',
  yoursIs: (equation) => `自分の直線は ${equation} です。`,
  yoursThrough: (first, second) => `自分の直線は ${first} と ${second} を通ります。`,
  yoursTied: ({ yours }) => `誤差の平方和は、自分の直線でも当てはめたモデルでも ${yours} で、引き分けです。`,
  yoursWorse: ({ yours, best }) =>
    `誤差の平方和は、自分の直線で ${yours}、当てはめたモデルで ${best} です。2 つのひし形をドラッグして、これより小さくできるか試してみましょう。`,
  yoursBetter: ({ yours, best }) =>
    `自分の直線の誤差の平方和 ${yours} は、モデルの ${best} より小さくなりました。このモデルではその直線を表せないためで、切片のある最小二乗法の直線なら同じかそれ以下になります。`,
  yoursNegative: ({ yours, sst, r2 }) =>
    `自分の直線の誤差の平方和 ${yours} は、平均で予測したときの ${sst} より大きくなりました。そのため決定係数 R² は負の値 ${r2} です。`,
  chart: '偏差の分解',
  show: '表示する偏差',
  deviations: { all: 'すべて', total: '全変動', explained: '回帰変動', residual: '残差変動' },
  legend: { total: '平均との差：y − ȳ', explained: '回帰：ŷ − ȳ', residual: '残差：y − ŷ' },
  squares: '正方形で表示',
  mean: '平均 ȳ',
  yourLine: '自分で引く直線',
  leftHandle: '左端',
  rightHandle: '右端',
  sst: '全変動 SST',
  ssr: '回帰変動 SSR',
  sse: '残差変動 SSE',
  remainder: (formula) => `交差項 ${formula}`,
  yourR2: '自分の直線の R²',
  fitR2: 'モデルの R²',
  meanLeaves: '平均で予測した場合（SST）',
  yoursLeaves: '自分の直線の場合（SSE）',
  fitLeaves: 'モデルの場合（SSE）',
  why: {
    origin: '切片がないと残差の和が 0 になるとは限らないため、SSR と SSE の和は交差項の分だけ SST からずれます。',
    curve: '切片のある線形最小二乗法なら交差項は残りません。この当てはめはそれに該当せず、交差項が残っています。',
    log: 'この曲線は y ではなく ln y の誤差を最小にしているため、y の尺度では交差項が残ります。',
    predictions: 'この予測値は、これらの行に切片のある線形最小二乗法で当てはめた値とは異なり、交差項が残っています。',
  },
  derivation: 'SST = SSR + SSE が成り立つ理由と、成り立たない場合',
  steps: {
    split: '各点の平均からの偏差を、予測値 ŷ のところで 2 つに分けます。',
    square: '両辺を二乗してすべての行で足すと、SST、SSR、SSE と交差項が現れます。',
    vanishes:
      '切片のある最小二乗法では、残差の和は 0 で、残差と ŷ は無相関です。そうでなければ、曲線をずらすか伸び縮みさせて SSE をもっと小さくできるからです。よって交差項は 0 です。',
    remains: '切片のある線形最小二乗法なら交差項は 0 です。それ以外の予測値では、計算して確かめます。',
    numbers: 'このデータの値を入れると、次のようになります。',
    divide: '決定係数は、モデルの誤差を、平均で予測したときの誤差と比べたものです。',
  },
};

export const degrees: typeof en.degrees = {
  rise: (first, last, degree) =>
    `決定係数 R² は 1 次で ${first}、${degree} 次で ${last} です。項を増やして下がることはありません。`,
  best: ({ degree, q2 }) =>
    `各点を未知のデータとして予測する交差検証の Q² は ${degree} 次で最大（${q2}）なので、${degree} 次がおすすめです。`,
  noneBeatsMean: ({ degree, q2 }) =>
    `各点を未知のデータとして予測する交差検証の Q² は、最大でも ${q2}（${degree} 次）です。どの次数も y の平均による予測を上回らないため、おすすめの次数はありません。`,
  tooFew: ({ degree, q2, n }) =>
    `各点を未知のデータとして予測する交差検証の Q² は ${degree} 次で最大（${q2}）ですが、${n} 点では少なすぎて次数を選べません。`,
  tooFewFor: ({ degree, q2, n, k }) =>
    `各点を未知のデータとして予測する交差検証の Q² は ${degree} 次で最大（${q2}）ですが、${k} 個のパラメータに対して ${n} 点では少なすぎます。パラメータ 1 個につき 2 点は必要です。`,
  noQ2: 'Q² を求められる次数がないため、おすすめの次数はありません。',
  bestOnTest: (degree, r2) => `テストデータを最もよく予測するのは ${degree} 次です（${r2}）。`,
  unsteady: (degree, q2) =>
    `${degree} 次では Q² が ${q2} まで下がります。除いておいた点から曲線が大きく外れており、「過学習」の兆候です。`,
  peaksEarlier: ({ degree, there, best, here }) =>
    `自由度調整済み決定係数は、より低い ${degree} 次で最大です（${there}。${best} 次では ${here}）。2 つの指標が食い違うので、追加の項が必要かどうかははっきりしません。`,
  peaksLater: ({ degree, there, best, here }) =>
    `自由度調整済み決定係数は ${degree} 次で最大です（${there}。${best} 次では ${here}）。項を増やすことへのペナルティが軽く、ノイズだけでも上がることがあるためです。Q² は実際の予測の良さを測ります。`,
  overfit: (degree, r2) =>
    `${degree} 次では、テストデータの決定係数は ${r2} で、新しい点の予測がその平均にも及びません。増やした項がノイズに合わせてしまう「過学習」です。`,
  underfit: (degree, r2) =>
    `${degree} 次は単純すぎてデータの形を表せず、テストデータの決定係数は ${r2} です。これは「学習不足」です。`,
  failsTest: (degree, r2) =>
    `Q² が最大の ${degree} 次でも、テストデータの決定係数は ${r2} で、予測がテストデータの平均に及びません。`,
  stopped: (degree) => `異なる x の値が足りないため、${degree} 次までで止めています。`,
  ownModels: (name) =>
    `この画面では「${name}」だけの多項式を新たに当てはめます。次数を選ぶと、現在のモデルは置き換わります。`,
  nearlyTied: (degree, q2) => `${degree} 次でも予測の良さはほぼ同じ（Q² = ${q2}）で、より単純です。`,
  truths: {
    line: '真の次数は 1 です。',
    quadratic: '真の次数は 2 です。',
    cubic: '真の次数は 3 です。',
    sine: '真の曲線は多項式ではないので、ぴったり正しい次数はありません。',
  },
  chart: '次数ごとの決定係数',
  table: '次数ごとの決定係数の表',
  degree: (degree) => `${degree} 次`,
  simulator: 'シミュレーション',
  simulatorAbout:
    '標本をとるとデータが置き換わり（「元に戻す」で戻せます）、新しいテストデータも作られます。真の曲線は、小さいグラフに破線で表示されます。',
  sampleLabels: { column: '区分', training: 'トレーニング', test: 'テスト' },
  trueCurve: '真の曲線',
  curves: { line: '直線', quadratic: '2 次曲線', cubic: '3 次曲線', sine: '正弦波' },
  sampleSize: '点の数',
  noise: 'ノイズ',
  newSample: '新しい標本',
  derivation: 'R² は下がらないのに、調整済み R² と Q² は下がる理由',
  steps: {
    nested:
      'd + 1 次の多項式は、最高次の係数を 0 にすれば d 次の最良の曲線と同じになります。したがって最小二乗法の結果が悪くなることはありません。',
    adjusted: (degree) =>
      `自由度調整済み決定係数は、説明できなかった割合に、パラメータの数 k とともに大きくなる係数を掛けます。${degree} 次では次のとおりです。`,
    threshold: '追加した項の F 値が 1 を超えれば値は上がります。無意味な項でも、およそ 3 回に 1 回は超えます。',
    kFoldPress: (folds) =>
      `Q² は行を ${folds} 組に分けて求めます。ここでの ŷ は、ほかの組で当てはめたモデルによる予測値です。次数が高いとそれらの組のノイズに合わせてしまい、誤差が大きくなります。`,
    press:
      'Q² は、各行をほかのすべての行から予測したときの誤差 e/(1 − h) を使います。てこ比 h は、その行が自分の予測値を引き寄せる強さです。次数が高いと h が 1 に近づき、誤差が大きくなります。',
  },
};

export const correlation: typeof en.correlation = {
  equal: (r2) =>
    `決定係数 R² と相関係数の二乗 r² は、どちらも ${r2} です。切片のある線形最小二乗法では、トレーニングデータで両者は必ず一致します。`,
  moveSliders: 'スライダーを動かして違いを見てみましょう。',
  nearlyEqual: ({ r2 }) =>
    `この予測値には偏りも尺度のずれもほとんどないため、決定係数 R² と相関係数の二乗 r² はどちらも約 ${r2} です。`,
  differ: ({ r2, squared, bias, scale }) =>
    `相関係数の二乗 r² = ${squared} は点が何らかの直線に並ぶかを、決定係数 R² = ${r2} は対角線に並ぶかを測ります。差の内訳は、偏りが ${bias}、尺度のずれが ${scale} です。`,
  flat: (r2) => `予測値がすべて同じなので相関係数は定義できません。決定係数 R² は ${r2} です。`,
  reversed: ({ r2, squared }) =>
    `予測値が実測値と逆向きに動いています（相関係数が負）。二乗すると符号が消えるので r² は ${squared} ですが、決定係数 R² は ${r2} です。`,
  onTraining: (r2, squared) => `トレーニングデータでは、決定係数 R² が ${r2}、相関係数の二乗 r² が ${squared} です。`,
  onTest: ({ r2, squared, bias, scale }) =>
    `テストデータでは r² が ${squared}、R² が ${r2} で、差の内訳は、偏りが ${bias}、尺度のずれが ${scale} です。`,
  direction: '− 尺度のずれ（向きが逆）',
  chart: '実測値と予測値',
  gap: 'r² から R² へ',
  gapOnTraining: 'r² から R² へ（トレーニングデータ）',
  gapOnTest: 'r² から R² へ（テストデータ）',
  squared: '相関係数の二乗 r²',
  bias: '− 偏り（平均のずれ）',
  scale: '− 尺度のずれ（広がりの違い）',
  determination: '= 決定係数 R²',
  shift: 'ŷ をずらす',
  shiftBy: (amount) => `標準偏差の ${amount} 倍`,
  stretch: 'ŷ を伸縮',
  restore: '予測値を元に戻す',
  standardize: '標準化（オートスケーリング）して R² = r² の証明を見る',
  standardized: (name) => `${name}（標準化）`,
  standardizedChart: '標準化したデータ',
  proof: {
    standardize: (divisor) =>
      `x と y を平均 0、分散 1（${divisor} で割る分散）にそろえます。決定係数も相関係数も変わりません。`,
    slope: '直線は ŷ = bx となり、傾き（標準回帰係数）は x と y の相関係数に等しくなります。',
    determination: '二乗を展開します。x² と y² の平均はどちらも 1 です。',
    correlation: 'ŷ は x の定数倍なので、y と ŷ の相関係数 r は b の絶対値です。',
  },
  derivation: 'R² = r² − 偏り − 尺度のずれ となる理由',
  steps: {
    expand: (divisor) =>
      `平均二乗誤差を、平均、標準偏差 s（${divisor} で割るもの）、相関係数 r で表します。上線は平均を表します。`,
    divide: 'y の分散で割って平方完成します。引かれる 2 つの項は二乗なので、R² が r² を超えることはありません。',
    numbers: 'このデータの値を入れると、次のようになります。',
    leastSquares:
      '切片のある最小二乗法は、トレーニングデータに最適なずらし方と伸縮をすでに選んでいるので、2 つの項はどちらも 0 です。',
  },
};
