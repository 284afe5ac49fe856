import type { en } from '../en';

export const calibration: typeof en.calibration = {
  unknowns: '未知試料',
  count: (printed) => `未知試料 ${printed} 行`,
  toUnknowns: '未知試料の x を求める',
  role: '未知試料',
  sample: '試料',
  readings: '測定回数',
  meanOf: (name) => `${name} の平均`,
  fromCurve: (name) => `${name} の逆算値`,
  remarks: {
    offCurve: '曲線の範囲外',
    several: '複数ある解の一つ',
    belowDetection: '検出限界未満',
    belowQuantitation: '定量限界未満',
    outside: '標準試料の範囲外',
    unbounded: '区間が有界でない',
    needsWeight: '重みも σ もないため区間なし',
  },
  aboutSingles: '区間は測定 1 回についてのものです。繰り返し測定に同じ試料名を付けると、その平均を使います。',
  aboutReplicates: '同じ名前の行は一つの試料の繰り返し測定とみなし、その平均について区間を求めています。',
  ownErrors: '測定値に σ がある試料では、その σ を区間に使っています。',
  firstSamples: (shown, total) =>
    `${total} 試料のうち、最初の ${shown} 試料を示しています。CSV に保存すると、すべての結果が得られます。`,
  onlyDrawn: '表が長いため、ここではグラフに描いた点だけを逆算しています。',
  tryWithoutBlanks: 'x = 0 を除外して重み 1/x² を試す',

  limits: '検出限界と定量限界',
  detectionLimit: '検出限界（LOD）',
  quantitationLimit: '定量限界（LOQ）',
  aboutLimits: (x) => `どちらも ${x} の値です。s は残差標準誤差、b は傾きです。`,
  aboutWeightedLimits: (x) => `どちらも ${x} の値です。s は 0 に最も近い標準試料の測定 1 回の標準偏差、b は傾きです。`,
  noScatter: '完全に当てはまっていてばらつきがないため、限界は求められません。',
};

export const beyondR2: typeof en.beyondR2 = {
  bend: (p) => `点の並びがこの曲線から系統的にずれています（${p}）。このずれは決定係数からは分かりません。`,
  orScatter: 'x とともに散らばりが大きくなる場合も、同じように見えることがあります。',
  toModels: 'モデルを比較する',
  interval: (level, low, high) => `決定係数の ${level} 信頼区間（x は固定）：${low} ～ ${high}`,
  noInterval: (reason) => `決定係数の信頼区間は求められません。${reason}`,
};
