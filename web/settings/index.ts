import { limits as fitLimits, maxFolds } from '../engine/arguments';
import { tableLimits } from '../engine/table-input';
import { timeUnits } from '../format/dates';
import { errorBars } from './errors';
import { assignment, choice, type Field, flag, integer, list, namedTexts, optional, real, text } from './fields';
import { graphFields } from './graph';
import { models } from './models';

export const views = ['fit', 'variation', 'degrees', 'models', 'predictors', 'correlation', 'report'] as const;
export const controls = ['model', 'degree', 'columns', 'options', 'tools', 'examples', 'language', 'share'] as const;
export const hideable = [
  'curve',
  'equation',
  'r2',
  'r',
  'adjusted-r2',
  'q2',
  'test-r2',
  'rmse',
  'sse',
  'sst',
  'chi-squared',
] as const;
export const languages = ['en', 'ja'] as const;
export const separators = ['comma', 'tab', 'semicolon', 'pipe', 'space'] as const;
export const weightings = ['none', '1/x', '1/x2', '1/y', '1/y2', 'column', 'sd', 'errors'] as const;
export const trueCurves = ['line', 'quadratic', 'cubic', 'sine'] as const;
export const deviations = ['all', 'total', 'explained', 'residual'] as const;

export const maxDegree = fitLimits.degree;
export const maxRandomPredictors = 20;
export const maxBytes = tableLimits.bytes;

/** A text box takes seconds to lay out much more than this. */
export const isLarge = (text: string) => text.length > 200_000;

export const showsTable = ({ table, compact }: Settings) => table !== 'hide' && !compact;

/** What an author decides about a figure, apart from its data and its fit. */
export const authorKeys = [
  'title',
  'prompt',
  'questions',
  'hide',
  'views',
  'controls',
  'table',
  'drag',
  'compact',
  'lang',
  'theme',
] as const;

/** The settings that name columns. */
export const columnKeys = ['x', 'y', 'moreY', 'shownY', 'groups', 'splitColumn', 'weightColumn'] as const;

/** Names the row number where a setting takes a column. */
export const rowNumberRef = '@row';

/** The source line of a row, then its place where rows share a line: `7`, or `2.3`. With a column, `7@3`, one reading. */
const rowKey: Field<string> = {
  ...text(),
  parse: (value) => (/^\d+(\.\d+)?(@c?\d+)?$/.test(value) ? value : undefined),
};

/** One set of settings serves the page, the link and the element. A column is its name, `@3`, or `@row`. */
const fields = {
  data: text(),

  // How the data is read
  separator: optional(choice(separators, 'comma')),
  decimal: optional(choice(['point', 'comma'], 'point')),
  headerLine: optional(integer(0, 0)),
  orientation: optional(choice(['columns', 'rows'], 'columns')),
  dateOrder: optional(choice(['dmy', 'mdy', 'ymd'], 'dmy')),
  keepTotals: flag(false),
  keepCodes: optional(flag(false)),
  strayMark: optional(choice(['decimal', 'thousands'], 'decimal')),
  shortTimes: optional(choice(['hours', 'minutes'], 'hours')),
  runOn: optional(flag(true)),
  leapYear: optional(flag(false)),
  joinBlocks: optional(flag(true)),
  /** Set by the first edit in the grid. From then on, each line below the header is a row. */
  grid: flag(false),

  // What is added to it
  computed: text(),
  errors: list(errorBars),

  // Which rows and columns
  x: list(text()),
  y: text(),
  baselines: namedTexts(),
  moreY: list(text()),
  /** Whether the y columns are replicates of one series. While it is null, the page may offer to pool them. */
  pool: optional(flag(false)),
  /** Of several y columns, the one whose statistics are on show. */
  shownY: text(),
  exclude: list(rowKey),
  groups: text(),
  group: text(),
  split: optional(choice(['none', 'random', 'column'], 'none')),
  splitColumn: text(),
  testLabel: text(),
  testShare: real(0.25, 0.01, 0.99),
  seed: integer(1, 0),

  // The fit
  model: optional(choice(models, 'polynomial')),
  degree: integer(1, 1),
  intercept: flag(true),
  method: choice(['direct', 'log'], 'direct'),
  formula: text(),
  fixed: list(assignment()),
  start: list(assignment()),
  /** What a formula counts dates or times in. */
  timeUnit: optional(choice(timeUnits, 'day')),
  weights: choice(weightings, 'none'),
  weightColumn: text(),
  folds: optional(integer(5, 2, maxFolds)),

  // The views
  view: choice(views, 'fit'),
  logX: optional(flag(false)),
  ...graphFields,
  bands: flag(false),
  /** Each series has a panel of its own. */
  separate: flag(false),
  /** The readings at one x are drawn as their mean ± SD. */
  means: flag(false),
  deviations: optional(choice(deviations, 'all')),
  squares: flag(false),
  /** The reader's own line, through two points: x₁, y₁, x₂, y₂. */
  yourLine: list(real(0)),
  maxDegree: integer(9, 1, maxDegree),
  panels: list(integer(1, 1, maxDegree), [1, 2, 5, 9]),
  randomPredictors: integer(0, 0, maxRandomPredictors),
  /** Whether every column of numbers is compared as predictions, however poor. */
  compareAll: flag(false),
  /** Set while the data is the simulator's. */
  trueCurve: optional(choice(trueCurves, 'quadratic')),
  sampleSize: integer(15, 3, 1000),
  noise: real(4, 0, 1000),
  sampleSeed: integer(1, 0),
  standardize: flag(false),
  /** In standard deviations of y. */
  shift: real(0, -10, 10),
  stretch: real(1, -10, 10),
  confidence: real(0.95, 0.5, 0.9999),
  atX: list(real(0)),
  atY: optional(real(0)),
  atWeight: optional(real(1, Number.MIN_VALUE)),

  // The author's options
  title: text(),
  prompt: text(),
  questions: text(),
  hide: list(choice(hideable, 'curve')),
  views: list(choice(views, 'fit'), views),
  controls: list(choice(controls, 'model'), controls),
  table: choice(['edit', 'show', 'hide'], 'edit'),
  drag: flag(true),
  compact: flag(false),
  lang: optional(choice(languages, 'en')),
  theme: optional(choice(['light', 'dark'], 'light')),
};

export type Settings = { readonly [Key in keyof typeof fields]: (typeof fields)[Key]['fallback'] };
export type View = Settings['view'];
export type Control = (typeof controls)[number];
export type Hideable = (typeof hideable)[number];
export type Language = (typeof languages)[number];

const entries = Object.entries(fields).map(([key, field]) => ({
  key: key as keyof Settings,
  name: key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`),
  field: field as Field<unknown>,
}));

export const defaults = Object.fromEntries(entries.map(({ key, field }) => [key, field.fallback])) as Settings;

export const settingKeys = entries.map(({ key }) => key);

/** As links and attributes spell them: `max-degree`. */
export const settingNames = entries.map(({ name }) => name);

/** The settings that `lookUp` has text for, and those whose text is no value of theirs. */
export function parseSettings(lookUp: (name: string) => string | null) {
  const settings: Record<string, unknown> = {};
  const rejected: { name: string; value: string }[] = [];
  for (const { key, name, field } of entries) {
    const value = lookUp(name);
    if (value === null) continue;
    const parsed = field.parse(value);
    if (parsed === undefined) rejected.push({ name, value });
    else settings[key] = parsed;
  }
  return { settings: settings as Partial<Settings>, rejected };
}

/** The name and text of each setting that is not at its default. */
export function printSettings(settings: Settings, base = defaults): [name: string, value: string][] {
  return entries
    .filter(({ key, field }) => field.print(settings[key]) !== field.print(base[key]))
    .map(({ key, name, field }) => [name, field.print(settings[key])]);
}

export function pick<Key extends keyof Settings>(settings: Settings, keys: readonly Key[]): Pick<Settings, Key> {
  return Object.fromEntries(keys.map((key) => [key, settings[key]])) as Pick<Settings, Key>;
}
