import * as check from './arguments.js';
import type * as Types from './fit-types.js';
import { column, type Job, type Jobs, predictorColumns } from './jobs.js';

type Result<Call extends keyof Types.Regression> = ReturnType<Types.Regression[Call]>;

/** The questions that one fitted job answers, until it is closed. */
export class JobRegression implements Types.Regression {
  readonly #jobs: Jobs;
  readonly #rows: number;
  readonly #predictors: number;
  #job: Job | null;

  constructor(jobs: Jobs, job: Job, rows: number, predictors: number) {
    this.#jobs = jobs;
    this.#job = job;
    this.#rows = rows;
    this.#predictors = predictors;
  }

  close(): void {
    this.#job = null;
  }

  #open(): Job {
    if (this.#job === null) throw check.invalid('regression', 'used inside withRegression');
    return this.#job;
  }

  #ofOnePredictor(): Job {
    if (this.#predictors > 1) throw check.invalid('x', 'one column, to find x from y');
    return this.#open();
  }

  summary(): Types.Fit {
    return this.#jobs.read(this.#jobs.module.summary(this.#open()));
  }

  predictions(): Types.Predictions {
    return this.#jobs.read(this.#jobs.module.predictions(this.#open()));
  }

  weights(): Float64Array | null {
    const weights = this.#jobs.read<Float64Array>(this.#jobs.module.weights(this.#open()));
    return weights.length > 0 ? weights : null;
  }

  influence(): Types.Influence {
    return this.#jobs.read(this.#jobs.module.influence(this.#open()));
  }

  mae(): number {
    return this.#jobs.read(this.#jobs.module.mae(this.#open()));
  }

  crossValidate(options?: Types.CrossValidationOptions): Types.CrossValidation {
    return this.#jobs.read(this.#jobs.module.crossValidate(this.#open(), ...check.folding(options)));
  }

  inference(confidence?: number): Types.Inference {
    return this.#jobs.read(this.#jobs.module.inference(this.#open(), check.confidence(confidence)));
  }

  kvalseth(): Types.Definitions {
    return this.#jobs.read(this.#jobs.module.kvalseth(this.#open()));
  }

  predict(at: Types.FitRequest['x'], options?: Types.IntervalOptions): Types.Bands {
    const columns = predictorColumns(at, 'at');
    if (columns.length !== this.#predictors) throw check.invalid('at', 'one column for each predictor');
    check.checkLimit('cells', columns.length * (columns[0]?.values.length ?? 0));
    return this.#jobs.withColumns(columns, (points) =>
      this.#jobs.read(this.#jobs.module.predict(this.#open(), points, ...check.interval(options))),
    );
  }

  invert(y: number, options?: Types.IntervalOptions): Types.Inversion {
    const job = this.#ofOnePredictor();
    return this.#jobs.read(this.#jobs.module.invert(job, check.finite(y, 'y'), ...check.interval(options)));
  }

  backCalculate(rows: ArrayLike<number>): Result<'backCalculate'> {
    return this.#jobs.withColumns([{ ...column(rows, 'rows'), below: this.#rows }], (chosen) =>
      this.#jobs.read(this.#jobs.module.backCalculate(this.#ofOnePredictor(), chosen)),
    );
  }

  normalQuantiles(limit: number): Result<'normalQuantiles'> {
    const most = Math.min(check.whole(limit, 'limit', 1), this.#rows);
    return this.#jobs.read(this.#jobs.module.normalQuantiles(this.#open(), most));
  }

  equation(origin?: number): Types.Equation {
    const from = origin === undefined ? Number.NaN : check.finite(origin, 'origin');
    return this.#jobs.read(this.#jobs.module.equation(this.#open(), from));
  }
}
