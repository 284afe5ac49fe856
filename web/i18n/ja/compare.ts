import type * as en from '../en/compare';

export const compare: typeof en.compare = {
  fields: { k: 'k', aicc: 'AICc', testR2: 'テスト R²', testRmse: 'テスト RMSE' },
  scoreAxis: '決定係数',
  highest: '最大',
  lowest: '最小',
  peaks: { adjustedR2: '調整済み R² が最大', q2: 'Q² が最大' },
  leads: (name, score, value) => `${score} は「${name}」で最大です（${value}）。`,
  tied: (name, others, score, value) =>
    `表示の桁では、「${name}」とほか ${others} 個の ${score} が同じ値（${value}）で最大です。`,
  dash: (fields, causes) => `${fields} の列の「—」は、${causes.join('、または')}定義できない値です。`,
  causes: {
    fewRows: 'パラメータに対して点が少なすぎるため',
    heldOut: '一部の行を除くと当てはめられないため',
    exact: '曲線がすべての点を通るため',
  },
};

export const models: typeof en.models = {
  about: (n) =>
    `どのモデルも同じ ${n} 行に当てはめ、y の元の尺度で評価します。決定係数 R² は当てはまりを、交差検証の Q² は未知の点の予測を測ります。行を選ぶと曲線が表示されます。`,
  progress: (next, total) => `${total} 個中 ${next} 個目のモデルを当てはめています…`,
  none: 'このデータに当てはめられるモデルはありません。',
  noQ2: ({ name, r2 }) => `R² は「${name}」で最大（${r2}）ですが、Q² を求められるモデルがないため、比べられません。`,
  noneBeatsMean: ({ name, r2 }) =>
    `R² は「${name}」で最大（${r2}）ですが、Q² が 0 を超えるモデルはなく、どれも未知の点の予測では y の平均を上回りません。`,
  agree: ({ name, r2, q2 }) =>
    `このデータでは R² と Q² の結果が一致し、どちらも「${name}」で最大です（${r2} と ${q2}）。`,
  unscored: (fits, predicts) =>
    `R² は「${fits.name}」（${fits.r2}）、Q² は「${predicts.name}」（${predicts.q2}）で最大ですが、前者は一部の点を除くと当てはめられないため、Q² がありません。`,
  moreParameters: (fits, predicts) =>
    `R² は「${fits.name}」（${fits.r2}）で最大ですが、Q² は「${predicts.name}」（${predicts.q2}。前者は ${fits.q2}）で最大です。前者はパラメータが多く（${fits.k} 個と ${predicts.k} 個）、当てはめに使った点には近づくものの、除いておいた点の予測では及びません。`,
  lessSteady: (fits, predicts) =>
    `R² は「${fits.name}」（${fits.r2}）で最大ですが、Q² は「${predicts.name}」（${predicts.q2}。前者は ${fits.q2}）で最大です。前者は当てはめに使った点には近いものの、その点を除いて当てはめると、より大きく外れます。`,
  tooFew: (n) => `ただし、${n} 点では少なすぎてモデルを選べません。`,
  tooFewFor: (n, name, k) =>
    `ただし、「${name}」の ${k} 個のパラメータに対して ${n} 点では少なすぎます。パラメータ 1 個につき 2 点は必要です。`,
  prefersMean: (name, own, mean) =>
    `AICc では「${name}」（${own}）より y の平均だけのモデル（${mean}）がよく、多くの曲線の中で偶然よく見えただけかもしれません。`,
  prefersSimpler: (name, own, simpler, aicc) =>
    `AICc では「${name}」（${own}）より単純な「${simpler}」（${aicc}）がよく、多くの曲線の中で偶然よく見えただけかもしれません。`,
  nearMean: (name, own, mean) =>
    `AICc では「${name}」（${own}）と y の平均だけのモデル（${mean}）の差が小さく、多くの曲線の中で偶然よく見えただけかもしれません。`,
  failsTest: (name, r2) => `しかし、「${name}」のテスト R² は ${r2} で、予測がテストデータの平均に及びません。`,
  testPrefers: (top, r2, name, own) => `テストデータでは、「${top}」（${r2}）が「${name}」（${own}）を上回ります。`,
  key: 'k は推定したパラメータの数です。AICc（補正赤池情報量規準）は誤差と k を合わせた指標で、小さいほどよく、モデル間の差だけに意味があります。',
  leftOut: 'Q² はすべて、1 行ずつ除いて求めています。',
  folded: (folds) => `Q² はすべて、同じ ${folds} 分割で求めています。`,
  refused: (total) => `当てはめられなかったモデル（${total} 個）`,
  yours: '入力した数式',
  cubic: '3 次式',
  throughOrigin: (name) => `原点を通る${/^\d/.test(name) ? ' ' : ''}${name}`,
  onLogs: (name) => `${name}（対数変換）`,
  asSet: (name) => `${name}（設定を変更）`,
  use: 'このモデルを使う',
  inUse: '使用中',
  table: 'モデルの比較の表',
  chart: 'モデルごとの決定係数',
  axis: 'モデル（表の番号）',
};

export const rivals: typeof en.rivals = {
  onlyOne: '予測値として扱っている列は 1 つだけです。別の列を加えると、比較できます。',
  noRows: 'すべての予測値の列に値がある行がないため、比較できません。',
  highest: (name, r2) => `同じ行で比べると、決定係数 R² は「${name}」で最大です（${r2}）。`,
  agree: ({ name, r2, test }) =>
    `決定係数 R² は、トレーニングデータ（${r2}）でもテストデータ（${test}）でも「${name}」で最大です。`,
  disagree: (first, second) =>
    `決定係数 R² は、トレーニングデータでは「${first.name}」（${first.r2}）、テストデータでは「${second.name}」（${second.test}。前者は ${first.test}）で最大です。学習に使った行に合うことと、新しい行を予測できることは別です。`,
  key: 'グラフの直線の上では、実測値と予測値が等しくなります。RMSE は二乗平均平方根誤差で、単位は y と同じです。ここでは当てはめを行わないため、調整済み R²、Q²、AICc はありません。',
  training: 'R² と RMSE はトレーニングデータの値です。',
  sharedRows: (n) => `これらの列すべてに値がある ${n} 行だけで評価しています。`,
  compareAll: (names) => `${names} も比較する`,
  unlikely: (names) =>
    `次の列は、名前から予測値と判断できず、y の平均による予測も上回らないため、予測値ではないかもしれません：${names}。`,
  passedOver: (names) => `表に入りきらないため、次の列は比較していません：${names}。`,
  table: '予測値の列の比較の表',
  column: '予測値',
};

export const predictors: typeof en.predictors = {
  rise: (first, last, steps) =>
    `決定係数 R² は、説明変数が 1 個で ${first}、${steps} 個で ${last} です。説明変数を増やして下がることはありません。`,
  best: ({ step, name, q2 }) =>
    `各行を未知のデータとして予測する交差検証の Q² は、${step} 個目の「${name}」を加えたときに最大（${q2}）です。`,
  noneBeatsMean: ({ step, q2 }) =>
    `各行を未知のデータとして予測する交差検証の Q² は、最大でも ${q2}（${step} 個のとき）です。どの段階も y の平均による予測を上回りません。`,
  noQ2: 'どの段階でも Q² を求められません。',
  unscored: (steps) => `説明変数が ${steps.join('、')} 個の段階には Q² がなく、Q² では評価できません。`,
  lone: (name, levels) =>
    `「${name}」が「${levels.join('」「')}」の行は${levels.length > 1 ? 'それぞれ' : ''} 1 行しかなく、ほかの行からは予測できません。`,
  bestOfRest: ({ step, name, q2 }) =>
    `残りの段階の中では、Q² は ${step} 個目の「${name}」を加えたときに最大（${q2}）です。`,
  none: 'このデータでは、加えられる説明変数がありません。',
  onlyOne: '説明変数が 1 個だけなので、まだ比べる相手がありません。',
  ownModel: 'この画面では、現在のモデルとは別に線形回帰を当てはめます。',
  noise: (name, step) => `「${name}」はただのノイズで、${step} 個目に加わります。`,
  noiseFirst: (name, r2) =>
    `「${name}」はただのノイズですが、単独での R² が偶然いちばん高く（${r2}）、最初に加わります。`,
  rises: (score, was, is) => `${score} は ${was} から ${is} に上がります。`,
  falls: (score, was, is) => `${score} は ${was} から ${is} に下がります。`,
  stays: (score, was) => `${score} は ${was} のままです。`,
  onlyR2: '3 つのうち、ノイズで上がったのは R² だけです。',
  luck: '調整済み R² や Q² でも、ノイズで偶然上がることがあります。',
  order: 'R² が最も上がる説明変数から、1 個ずつ加えています（変数増加法）。',
  flattered: (names) =>
    `Q² が最大になるまでに加えた変数には、ノイズ（${names}）が含まれています。加える順番を Q² の評価と同じ行で決めているため、偶然当たった変数があると Q² も高めに出ます。`,
  skipped: {
    constant: (names) => `すべての行で値が同じため、次の変数は加えていません：${names}。`,
    collinear: (names) => `先に加えた説明変数から正確に求まるため、次の変数は加えていません：${names}。`,
    too_few_rows: (names) => `行が足りないため、次の変数は加えていません：${names}。`,
  },
  random: (number) => `乱数 ${number}`,
  add: '乱数の説明変数を追加',
  remove: '1 個削除',
  added: '加えた変数',
  table: '説明変数の数ごとの決定係数の表',
  chart: '説明変数の数ごとの決定係数',
  axis: '説明変数の数',
};
