import { count, quantity } from '../../format/numbers';
import type { ProblemSentences } from '../types';
import { formula } from './formula';

const others = (total: number) => (total > 1 ? ` Rows like it: ${count(total)} in all.` : '');

const sentences: ProblemSentences = {
  no_data: () => 'No rows of data were found. Put each point on a line of its own, such as “1.5, 10.2”.',
  no_numbers: () => 'No column could be read as numbers. If the text was split wrongly, choose Edit as text.',
  no_table_pasted: () => 'What was pasted is neither a table nor a number.',
  unreadable_file: () =>
    'This kind of file cannot be opened. In your spreadsheet, save it as .xlsx or .csv, and open that.',
  unknown_column: ({ ref }) => `The table has no column “${ref}”, so nothing has been fitted.`,
  text_column: ({ ref }) => `The column “${ref}” holds text, not numbers, so nothing has been fitted.`,
  too_many_labels: ({ ref }) => `The column “${ref}” has too many different values to sort the rows by.`,
  too_many_levels: ({ ref }) =>
    `The column “${ref}” has too many different values. Each but one counts as a predictor, and there can be 100, or fewer in a very long table.`,
  too_few_rows: ({ n, needed }) =>
    `This needs at least ${needed} usable ${needed === 1 ? 'row' : 'rows'}, and the data has ${n}.`,
  too_few_distinct_x: ({ distinct, needed }) =>
    `This model needs at least ${needed} different x values, and the data has ${distinct}.`,
  collinear_predictors: ({ name, constant }) =>
    constant
      ? `${name} is the same in every row, so it cannot predict anything.`
      : `${name} can be worked out exactly from the other predictors, so their effects cannot be told apart.`,
  non_positive_x: ({ line, value, count }) =>
    `Line ${line} has x = ${quantity(value, 6)}; this model needs x above 0.${others(count)}`,
  non_positive_y: ({ line, value, count }) =>
    `Line ${line} has y = ${quantity(value, 6)}; a line on logs needs y above 0.${others(count)}`,
  computed_column: () => 'A computed column follows its formula, so nothing can be pasted into it.',
  no_error_bars: () => 'y has no error bars to fit with. Give it some from the menu at the head of its column.',
  no_limit: () => 'The closest curve of this form grows ever steeper, and has no limit.',
  no_weight_column: () => 'The table has no spare column of numbers to take the weights from.',
  no_convergence: ({ reason, levelsOff }) =>
    ({
      flat: 'Every y is the same, so the data says nothing about the shape of this curve.',
      corner:
        'The closest curve has a corner, or its very end, exactly on a data point, where no errors can be worked out. Fix the parameter that places it.',
      step: 'The closest curve jumps between two rows, with too few points on the jump to tell how steep it is.',
      unbounded: levelsOff
        ? 'The data has not reached a plateau yet, so nothing tells where this curve would level off.'
        : 'The data does not settle this curve: it fits ever more closely as a parameter grows without limit.',
    })[reason],
  bad_formula: ({ reason, position }) =>
    `The formula has a mistake at character ${position + 1}. ${formula.mistakes[reason]}`,
  redundant_parameters: ({ names }) =>
    names.length > 1
      ? `The data cannot tell ${new Intl.ListFormat('en-GB').format(names)} apart: a change in one can be made up by another. Fix one with its lock, or remove it.`
      : `${names[0]} has no effect on the curve over this data. Fix it with its lock, or remove it.`,
  other_y: ({ name }) => `The formula is for ${name}, which is not the y column, so nothing has been fitted.`,
  unknown_parameter: ({ names }) => `The formula has no parameter ${names[0]}.`,
  undefined_formula: ({ line, value, count }) =>
    `The formula has no value on line ${line}, where x = ${quantity(value, 6)}.${others(count)}`,
  out_of_range: () => 'The numbers are too large or too small to fit. Try other units.',
  invalid_input: ({ line, argument, name }) =>
    line
      ? `Line ${line} has a 0 or a negative value, from which ${name} gives no usable weight.`
      : `The setting “${argument}” has a value that cannot be used.`,
  too_large: ({ limit, maximum }) =>
    ({
      bytes: `The data is over the limit of ${Math.round(maximum / 1e6)} MB.`,
      cells: `The data is over the limit of ${count(maximum)} cells, counting any row numbers used as x.`,
      columns: `The table is over the limit of ${count(maximum)} columns.`,
      predictors: `The limit is ${maximum} predictors.`,
      degree: `The highest degree is ${maximum}.`,
    })[limit],
  engine_failed: () => 'The calculation stopped unexpectedly, perhaps for lack of memory. Your data is still here.',
};

export const problems = {
  sentences,
  dataKept: 'Your current data is unchanged.',
  roles: {
    x: 'Take x from',
    y: 'Take y from',
    moreY: 'Take a further y from',
    groups: 'Group by',
    splitColumn: 'Test rows marked in',
    weightColumn: 'Take weights from',
    errors: 'Take the error bars from',
  },
  remedies: {
    useDegree: (degree: number) => `Use degree ${degree}`,
    leaveOutLine: (line: number) => `Leave out line ${line}`,
    leaveOutRows: (rows: number) => `Leave out these ${rows} rows`,
    dropColumn: (name: string) => `Drop ${name}`,
    useAsY: (name: string) => `Use ${name} as y`,
    fitDirectly: 'Fit directly',
    noWeights: 'Use no weights',
    useModel: (name: string, r2: string) => `Try: ${name} (R² ${r2})`,
    chooseColumn: 'Choose a column…',
    tryAgain: 'Try again',
  },
  doubts: {
    decimal: (example: string, value: string) =>
      `“${example}” was read as ${value}. It could also be read with the other decimal mark.`,
    useDecimal: { point: 'Use a decimal point', comma: 'Use a decimal comma' },
    date: (example: string, order: string) => `“${example}” was read as ${order}.`,
    useDate: (order: string) => `Read as ${order}`,
    split: (example: string) => `“${example}” was split into columns, but may be one number.`,
    notSplit: (example: string) => `“${example}” was read as one number, but may be two columns.`,
    separator: (example: string, separator: string) =>
      `“${example}” can be split in two ways. The separator taken: ${separator}.`,
    doNotSplit: 'Read as one column',
    useSeparator: (separator: string) => `Split at: ${separator}`,
    readAsNames: (line: number) => `Line ${line} was read as column names, but may be data.`,
    readAsData: (line: number) => `Line ${line} was read as data, but may be column names.`,
    useAsData: 'Read it as data',
    useAsNames: 'Read it as names',
    shortHeader: (line: number, names: number, cells: number) =>
      `The header on line ${line} has ${names} names, but the rows have ${cells} cells. Check for commas inside numbers.`,
    readAs: (reading: string) => `Read it as ${reading}`,
    strayMark: (example: string, value: string) =>
      `“${example}” has another mark than the rest of its column, and was read as ${value}.`,
    block: (line: number) => `Line ${line} starts another block of rows. The blocks are being fitted together.`,
    useOneBlock: 'Fit only the longest',
    codes: (code: string, name: string, lines: string) =>
      `${lines}: “${code}” in ${name} was taken to mean “no value”, and left out.`,
    keepCodes: 'Use it as a value',
    possibleCodes: (code: string, name: string, lines: string) =>
      `${lines}: “${code}” in ${name} is being used as a value, but may mean “no value”.`,
    dropCodes: 'Leave it out',
    finer: (name: string, finer: string) => `x is ${name} alone and ignores ${finer}, so several rows share one x.`,
    shortTimes: {
      hours: (example: string) => `“${example}” was read as hours and minutes.`,
      minutes: (example: string) => `“${example}” was read as minutes and seconds.`,
    },
    useShortTimes: { hours: 'Read as hours and minutes', minutes: 'Read as minutes and seconds' },
    runsOn: (example: string, line: number, hours: number) =>
      `At “${example}” on line ${line} the clock passes ${{ 24: 'midnight', 12: '12:59' }[hours] ?? '59:59'}, so the times run on.`,
    useAsWritten: 'Use them as written',
    goesBack: (example: string, line: number) =>
      `At “${example}” on line ${line} the times go back. They are being used as written.`,
    runOn: (hours: number) => (hours === 1 ? 'Add an hour each time' : `Add ${hours} hours each time`),
    noYear: (example: string) => `“${example}” was read as a day with no year.`,
    february: (days: number) => `February counts ${days} days.`,
    useFebruary: (days: number) => `Count ${days}`,
    offsets: (name: string) =>
      `The times in ${name} have different UTC offsets. All are shown in that of the first row.`,
    textColumn: (name: string, example: string) =>
      `${name} was read as text, because cells such as “${example}” are not one number.`,
    code: (example: string) => `“${example}” is code and not a list of values, so its column was left out.`,
    encoding: (encoding: string) => `The file was read as ${encoding}. Check that the names look right.`,
    hiddenRows: (lines: string) => `${lines}: hidden in the sheet, but included here.`,
    hiddenColumns: (letters: string) => `Columns hidden in the sheet, but included here: ${letters}.`,
    noValues: (lines: string) =>
      `${lines}: formulas with no stored value were read as empty. Open the file in a spreadsheet and save it to work them out.`,
    rowNumber: 'x is the row number (1, 2, 3, …), not a column of the table.',
    unlabelled: (lines: string, name: string) => `${lines}: in no group, having no label in ${name}.`,
    predictions: (predicted: string, observed: string) =>
      `Is ${predicted} a prediction of ${observed}? Fitting a line to them hides any bias.`,
    score: 'Score the predictions',
    possibleTotal: (line: number) => `Line ${line} equals the sum of the other rows. It is being fitted as data.`,
    total: (lines: string) => `${lines}: left out as a total.`,
    truncated: 'This is a shortened printout: the rows behind “…” are missing from the fit.',
    damagedRows: (count: string) =>
      `Rows left out because they could not be read: ${count}. The details under the data name them.`,
  },
};
