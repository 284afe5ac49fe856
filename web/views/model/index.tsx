import { useState } from 'preact/hooks';
import { Role } from '../../engine/fit-types';
import { maxDegree } from '../../settings';
import { traitsOf } from '../../settings/models';
import { comparisons } from '../../settings/tabs';
import { useParts } from '../compare/parts';
import { RandomPredictors } from '../compare/predictors/random';
import { usePage } from '../page';
import { Expander, Segmented, Slider } from '../parts/controls';
import { activeOptions } from './describe';
import { FormulaEditor } from './formula-editor';
import { useModelMenu } from './menu';
import { MoreOptions } from './options';
import { Simulator } from './simulator';

/** The row that chooses what is fitted, with everything rarer behind one button. */
export function ModelControls() {
  const { store, settings, result, t, shows } = usePage();
  const [isOpen, setOpen] = useState(false);
  const [wantsSimulator, setWantsSimulator] = useState<boolean | null>(null);
  const model = settings.model ?? result?.selection?.model ?? 'polynomial';
  const isSweep = settings.view === 'degrees';
  const isComparing = comparisons.includes(settings.view);
  const active = result ? activeOptions(result, t) : [];

  const { hasDegree, hasLogMethod, hasFormula } = traitsOf(model);
  const { menu, choice, hold } = useModelMenu(model);
  const showsFormula = hasFormula && !isComparing && !settings.compact;

  const showsSimulator = isSweep && (wantsSimulator ?? settings.trueCurve !== null);
  // A compact figure has no room for a refusal, so its slider ends where the data does.
  const distinct = settings.compact
    ? new Set(result?.scatter?.points.filter(({ role }) => role === Role.training).map(({ x }) => x)).size
    : 0;
  const highestDegree = distinct > 1 ? Math.min(Math.max(distinct - 1, settings.degree), maxDegree) : maxDegree;
  const parts = [
    useParts(),
    shows('model') && !isComparing && menu,
    shows('model') && !isComparing && hasLogMethod && (
      <Segmented
        key="method"
        label={t.model.method}
        value={settings.method}
        options={(['direct', 'log'] as const).map((method) => [method, t.model.methods[method]])}
        onChange={(method) => store.set({ method })}
      />
    ),
    shows('degree') && !isComparing && hasDegree && (choice === model || !shows('model')) && (
      <Slider
        key="degree"
        label={t.model.degree}
        min={1}
        max={highestDegree}
        value={settings.degree}
        onChange={(degree) => {
          hold();
          store.set({ degree });
        }}
      />
    ),
    shows('degree') && isSweep && (
      <Slider
        key="sweep"
        label={t.model.maxDegree}
        min={2}
        max={maxDegree}
        value={settings.maxDegree}
        onChange={(value) => store.set({ maxDegree: value })}
      />
    ),
    shows('degree') && settings.view === 'predictors' && <RandomPredictors key="random" />,
    shows('options') && <Expander key="more" label={t.model.moreOptions} isOpen={isOpen} onChange={setOpen} />,
    shows('options') && isSweep && settings.table === 'edit' && (
      <Expander key="simulate" label={t.degrees.simulator} isOpen={showsSimulator} onChange={setWantsSimulator} />
    ),
    ...(settings.compact ? [] : active).map((option) => (
      <span key={option} class="chip">
        {option}
      </span>
    )),
  ];
  if (!parts.some(Boolean) && !showsSimulator && !showsFormula) return null;
  return (
    <div class="model">
      <div class="control-row">{parts}</div>
      {isOpen && shows('options') && result && <MoreOptions result={result} model={isSweep ? 'polynomial' : model} />}
      {showsFormula && <FormulaEditor />}
      {showsSimulator && <Simulator />}
    </div>
  );
}
