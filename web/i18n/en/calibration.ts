export const calibration = {
  unknowns: 'Unknowns',
  count: (printed: string, count: number) => (count === 1 ? '1 unknown' : `${printed} unknowns`),
  toUnknowns: 'Find x for the unknowns',
  role: 'Unknown',
  sample: 'Sample',
  readings: 'Readings',
  meanOf: (name: string) => `Mean ${name}`,
  fromCurve: (name: string) => `${name} from the curve`,
  remarks: {
    offCurve: 'Off the curve',
    several: 'One of several answers',
    belowDetection: 'Below the detection limit',
    belowQuantitation: 'Below the quantitation limit',
    outside: 'Outside the standards',
    unbounded: 'The interval is unbounded',
    needsWeight: 'No interval without a weight or σ',
  },
  aboutSingles: 'Each interval is for one reading. Give the readings of one sample the same name to use their mean.',
  aboutReplicates: 'Readings with the same name are one sample, and its interval is for their mean.',
  ownErrors: 'Where a sample’s readings have their own σ, its interval uses that.',
  firstSamples: (shown: string, total: string) =>
    `These are the first ${shown} of ${total} samples. “Save rows as CSV” gives them all.`,
  onlyDrawn: 'The table is long, so only the points that are drawn are read back here.',
  tryWithoutBlanks: 'Try weights of 1/x², leaving out x = 0',

  limits: 'Limits of detection and quantitation',
  detectionLimit: 'Limit of detection (LOD)',
  quantitationLimit: 'Limit of quantitation (LOQ)',
  aboutLimits: (x: string) => `Both are values of ${x}. s is the residual standard error, and b the slope.`,
  aboutWeightedLimits: (x: string) =>
    `Both are values of ${x}. s is the standard deviation of one reading of the standard nearest 0, and b the slope.`,
  noScatter: 'The fit is exact, so there is no scatter to take the limits from.',
};

export const beyondR2 = {
  bend: (p: string) => `The points bend away from this curve (${p}), which R² does not show.`,
  orScatter: 'Scatter that grows with x can look like this too.',
  toModels: 'Compare models',
  interval: (level: string, low: string, high: string) =>
    `${level} confidence interval for R², at these x: ${low} to ${high}`,
  noInterval: (reason: string) => `R² has no confidence interval here. ${reason}`,
};
