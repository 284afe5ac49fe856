import type { DiagnoseOptions, Diagnosis, FitNote, Regression } from './fit-types.js';

/** Joins the notes on undefined fields, so that each reason has one. */
function joinNotes(notes: FitNote[]): FitNote[] {
  const joined: FitNote[] = [];
  for (const note of notes) {
    const earlier = joined.find(({ code }) => code === note.code);
    if (earlier && 'fields' in earlier && 'fields' in note) earlier.fields.push(...note.fields);
    else joined.push(note);
  }
  return joined;
}

export function diagnosisOf(regression: Regression, options: DiagnoseOptions): Diagnosis {
  const summary = regression.summary();
  const crossValidation = regression.crossValidate(options);
  const inference = regression.inference(options.confidence);
  const interval = regression.r2Interval(options.confidence);
  const pattern = regression.pattern();
  const definitions = regression.kvalseth();
  return {
    ...summary,
    ...crossValidation,
    ...inference,
    ...interval,
    ...pattern,
    ...regression.predictions(),
    ...regression.influence(),
    mae: regression.mae(),
    ...definitions,
    notes: joinNotes(
      [summary, crossValidation, inference, interval, pattern, definitions].flatMap(({ notes }) => notes),
    ),
  };
}
