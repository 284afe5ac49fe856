import { defaults, type Settings } from '../../settings';
import { readyMade } from '../../settings/models';
import anscombe from './anscombe.csv?raw';
import biased from './biased.csv?raw';
import calibration from './calibration.csv?raw';
import cars from './cars.csv?raw';
import co2 from './co2-monthly.csv?raw';
import cooling from './cooling.csv?raw';
import growth from './growth.csv?raw';
import longley from './longley.csv?raw';
import negativeTest from './negative-test.csv?raw';
import noisyQuadratic from './noisy-quadratic.csv?raw';
import origin from './origin.csv?raw';
import outlier from './outlier.csv?raw';
import pendulum from './pendulum.csv?raw';
import puromycin from './puromycin.csv?raw';
import spring from './spring.csv?raw';

/** What the page shows before it is given any data. */
export const openingData = cars;

/** Each example is the settings that differ from the defaults. The catalogues hold its name and credit. */
export const examples = {
  lessons: {
    overfitting: { data: noisyQuadratic, view: 'degrees', degree: 2 },
    anscombe: { data: anscombe, groups: 'set', separate: true },
    outlier: { data: outlier, view: 'variation', deviations: 'residual', squares: true },
    negativeTest: { data: negativeTest, degree: 8 },
    biased: { data: biased, view: 'correlation' },
    origin: { data: origin, intercept: false },
  },
  data: {
    cars: { data: cars },
    co2: { data: co2, degree: 2 },
    growth: { data: growth, model: 'exponential' },
    cooling: { data: cooling, model: 'formula', formula: readyMade.offsetExponential },
    spring: { data: spring, model: 'formula', formula: readyMade.dampedSine },
    pendulum: {
      data: pendulum,
      computed: 'T² (s²) = T^2',
      x: ['L (m)'],
      y: 'T² (s²)',
      errors: [['T (s)', 'σ_T (s)']],
      weights: 'errors',
    },
    puromycin: { data: puromycin, model: 'saturation', groups: 'state' },
    calibration: { data: calibration, view: 'report' },
    longley: {
      data: longley,
      model: 'multiple',
      view: 'report',
      y: 'employed',
      x: ['gnp_deflator', 'gnp', 'unemployed', 'armed_forces', 'population', 'year'],
    },
  },
} satisfies Record<string, Record<string, Partial<Settings>>>;

export type ExampleName = keyof typeof examples.lessons | keyof typeof examples.data;

export const exampleWith = (data: string) =>
  (Object.keys(exampleSettings) as ExampleName[]).find((name) => exampleSettings[name].data === data);

export const exampleSettings: Record<ExampleName, Partial<Settings>> = { ...examples.lessons, ...examples.data };

/** The example that these settings show, for as long as it stands as it was chosen. */
export function exampleOnShow(settings: Settings): ExampleName | undefined {
  const name = exampleWith(settings.data);
  const chosen = name && { ...defaults, ...exampleSettings[name] };
  // Share writes down the model that the page chose by itself.
  const hasItsModel = settings.model === chosen?.model || (chosen?.model === null && settings.model === 'polynomial');
  const isAsChosen =
    hasItsModel &&
    (['view', 'formula', 'degree', 'intercept', 'groups', 'weights'] as const).every(
      (key) => chosen?.[key] === settings[key],
    );
  return isAsChosen && settings.exclude.length === 0 && settings.yourLine.length === 0 ? name : undefined;
}
