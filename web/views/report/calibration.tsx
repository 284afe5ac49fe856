import { count, percent, quantity } from '../../format/numbers';
import { printerWithin, printNear } from '../../format/values';
import type { Messages } from '../../i18n';
import { columnName, isWeighted, scaleIn, usePage } from '../page';
import { Formula, num } from '../parts/formula';
import { lineList } from '../parts/omissions';
import { standardsOf } from '../parts/standards';
import { reasonFor } from '../parts/statistics';
import { type Cell, cell, Table, valueCell } from '../parts/table';
import { useArrival } from '../parts/to-unknowns';
import { FoldedSection, type Reported, Section } from './section';

/** The heads of the columns that a calibration adds to the CSV. */
export function calibrationHeader(result: Reported, t: Messages) {
  const { selection, settings } = result;
  const level = percent(settings.confidence, 2);
  return [
    t.calibration.sample,
    t.calibration.readings,
    t.calibration.meanOf(selection.ys.length > 1 ? 'y' : columnName(result, selection.y, t)),
    t.calibration.fromCurve(columnName(result, selection.x[0] ?? 0, t)),
    t.report.lower(level),
    t.report.upper(level),
    t.report.remark,
  ];
}

export function Unknowns({ result }: { result: Reported }) {
  const { t } = usePage();
  const arrival = useArrival();
  const { selection, settings } = result;
  const { samples, sampleCount } = result.calibration;
  if (sampleCount === 0) return null;
  const words = t.calibration;
  const level = percent(settings.confidence, 2);
  const [xScale, yScale] = [scaleIn(result, selection.x[0]), scaleIn(result, selection.y)];
  const hasReplicates = samples.some(({ lines }) => lines.length > 1);
  const rows = samples.flatMap(({ name, lines, y, answers }) =>
    answers.map(({ x, lower, upper, remarks }): Cell[] => {
      const print = printerWithin(lower, upper, xScale);
      const note = remarks.map((remark) => words.remarks[remark]).join(' / ');
      return [
        cell(name || lineList(lines, 1, t), (label) => (
          <>
            {label}
            <small aria-hidden="true">{note}</small>
          </>
        )),
        { ...valueCell(xScale, x, ''), view: <b class={note && 'caution'}>{print(x)}</b> },
        ...[lower, upper].map((bound) => valueCell(xScale, bound, print(bound))),
        valueCell(yScale, y, printNear(yScale, y)),
        ...(hasReplicates ? [lines.length] : []),
        note,
      ];
    }),
  );
  const yName = selection.isPooled ? 'y' : columnName(result, selection.y, t);
  const header = [
    words.sample,
    columnName(result, selection.x[0] ?? 0, t),
    t.report.lower(level),
    t.report.upper(level),
    ...(hasReplicates ? [words.meanOf(yName), words.readings] : [yName]),
    t.report.remark,
  ];
  return (
    <Section title={words.unknowns} class="unknowns">
      <div ref={arrival} tabIndex={-1}>
        <Table name={words.unknowns} header={header} rows={rows} />
      </div>
      <p class="hint">
        {t.sentences(
          hasReplicates ? words.aboutReplicates : words.aboutSingles,
          samples.some(({ hasOwnErrors }) => hasOwnErrors) ? words.ownErrors : '',
          sampleCount > samples.length ? words.firstSamples(count(samples.length), count(sampleCount)) : '',
        )}
      </p>
    </Section>
  );
}

/** It opens by itself for a line that looks like a calibration. */
export function DetectionLimits({ result }: { result: Reported }) {
  const { t } = usePage();
  const { limits, isLikely } = result.calibration;
  if (!limits || result.scatter.isOverTime) return null;
  const words = t.calibration;
  const { standardDeviation, slope, notes } = limits;
  const isExact = result.fit.summary.isExact && result.selection.weighting !== 'errors';
  const reason = limits.detectionLimit === null ? reasonFor('detectionLimit', notes, t) : isExact && words.noScatter;
  const factors = [
    ['detectionLimit', 3.3],
    ['quantitationLimit', 10],
  ] as const;
  const isOpen = !reason && (isLikely || standardsOf(result, t)?.looksLikeCalibration);
  return (
    <FoldedSection title={words.limits} class="limits" open={isOpen}>
      {reason ? (
        <p>{reason}</p>
      ) : (
        <>
          <dl class="facts">
            {factors.map(([field, factor]) => (
              <div key={field}>
                <dt>{words[field]}</dt>
                <dd>
                  <Formula
                    parts={`${factor} s/|b| = ${factor} × ${num(standardDeviation, 4)}/${num(Math.abs(slope ?? 0), 4)} =`}
                  />
                  <span data-stat={field}>{quantity(limits[field], 3)}</span>
                </dd>
              </div>
            ))}
          </dl>
          <p class="hint">
            {(isWeighted(result) ? words.aboutWeightedLimits : words.aboutLimits)(
              columnName(result, result.selection.x[0] ?? 0, t),
            )}
          </p>
        </>
      )}
    </FoldedSection>
  );
}
