import { useState } from 'preact/hooks';
import type { Fit } from '../../engine/fit-types';
import { digitsFor, noValue, quantity, withError } from '../../format/numbers';
import { assign } from '../../state/model-actions';
import type { Result } from '../../state/store';
import { usePage } from '../page';
import { Expander } from '../parts/controls';
import { IconButton } from '../parts/icon';
import { NumberBox } from '../parts/number-box';
import { Note } from './note';

function estimateOf(name: string, fit: Fit | undefined) {
  const index = fit?.names.indexOf(name) ?? -1;
  const value = fit?.coefficients[index];
  if (!fit || value === undefined) return null;
  const error = fit.isExact && !fit.scatterStandardErrors ? null : fit.standardErrors[index];
  return {
    text: error ? withError(value, error) : quantity(value, 6),
    rounded: Number(value.toPrecision(error ? digitsFor(value, error / 10, 2) : 6)),
  };
}

function Parameter({ name, fit, showsStart }: { name: string; fit?: Fit; showsStart: boolean }) {
  const { store, settings, t, shows } = usePage();
  const [fixed, start] = [settings.fixed, settings.start].map((values) => new Map(values).get(name) ?? null);
  const estimate = estimateOf(name, fit);
  const isFixed = typeof fixed === 'number';
  const toggle = () => assign(store, 'fixed', name, isFixed ? null : (estimate?.rounded ?? start ?? 1));
  return (
    <li class={isFixed ? 'fixed' : undefined}>
      {isFixed && shows('model') ? (
        <NumberBox label={`${name} =`} value={fixed} onChange={(value) => assign(store, 'fixed', name, value)} />
      ) : (
        <span data-parameter={name}>
          {name} = {isFixed ? t.formula.fixedAt(quantity(fixed, 15)) : (estimate?.text ?? noValue)}
        </span>
      )}
      {shows('model') && (
        <IconButton
          icon={isFixed ? 'locked' : 'unlocked'}
          label={t.formula.fix(name)}
          pressed={isFixed}
          onClick={toggle}
        />
      )}
      {showsStart && !isFixed && (
        <NumberBox
          label={t.formula.startOf(name)}
          placeholder={t.formula.start}
          value={start ?? null}
          onChange={(value) => assign(store, 'start', name, value)}
          onClear={() => assign(store, 'start', name, null)}
        />
      )}
    </li>
  );
}

/** While the formula has a mistake its last parameters stay, without values, so that the page keeps still. */
export function Parameters({ result }: { result: Result }) {
  const { store, settings, t, shows } = usePage();
  const [wantsStarts, setWantsStarts] = useState<boolean | null>(null);
  const names = result.formula?.names ?? result.lastFit?.summary.names ?? [];
  const showsStarts = shows('model') && (wantsStarts ?? settings.start.some(([name]) => names.includes(name)));
  const strays = result.formula ? result.settings.fixed.filter(([name]) => !names.includes(name)) : [];
  if (settings.formula.trim() === '') return null;
  return (
    <>
      <div class="parameters">
        <ul class={showsStarts ? 'with-starts' : undefined} aria-label={t.formula.parameters}>
          {names.map((name) => (
            <Parameter key={name} name={name} fit={result.fit?.summary} showsStart={showsStarts} />
          ))}
        </ul>
        {shows('model') && names.length > 0 && (
          <Expander label={t.formula.starts} isOpen={showsStarts} onChange={setWantsStarts} />
        )}
      </div>
      {showsStarts && <p class="hint">{t.formula.aboutStarts}</p>}
      {strays.map(([name]) => (
        <Note
          key={name}
          text={t.formula.stray(name)}
          action={t.page.dismiss}
          onClick={() => assign(store, 'fixed', name, null)}
        />
      ))}
    </>
  );
}
