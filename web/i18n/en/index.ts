import { beyondR2, calibration } from './calibration';
import { bars, computed, levels } from './columns';
import { compare, models, predictors, rivals } from './compare';
import { data, examples } from './data';
import { exercise } from './exercise';
import { formula } from './formula';
import { graph } from './graph';
import { grid } from './grid';
import { correlation, degrees, variation } from './lessons';
import { chart, fit, model, page, stats } from './page';
import { problems } from './problems';
import { report, tools } from './report';
import { series } from './series';
import { opening, share } from './share';
import { summary } from './summary';

export const en = {
  /** Whole sentences, one after another. */
  sentences: (...sentences: string[]) => sentences.filter(Boolean).join(' '),
  list: (items: string[]) => items.join(', '),
  page,
  data,
  grid,
  exercise,
  computed,
  bars,
  levels,
  series,
  examples,
  model,
  formula,
  chart,
  graph,
  stats,
  summary,
  fit,
  variation,
  compare,
  degrees,
  models,
  rivals,
  predictors,
  correlation,
  report,
  calibration,
  beyondR2,
  tools,
  problems,
  opening,
  share,
};
