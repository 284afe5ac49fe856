import { defaults, pick, type Settings } from '../settings';
import { replaceData } from './data-actions';
import type { Store } from './store';

type Simulator = Pick<Settings, 'trueCurve' | 'sampleSize' | 'noise' | 'sampleSeed'>;

/** The words in a sample's third column. The reader must know them as marks of training and test rows. */
type Labels = Record<'column' | 'training' | 'test', string>;

/** At the default size and noise, this seed shows the lesson on every curve: Q² finds a good degree, and degree 9 fails. */
const firstSeed = 11;

export function simulatorOf(settings: Settings): Simulator {
  const isFirst = settings.trueCurve === null && settings.sampleSeed === defaults.sampleSeed;
  return {
    ...pick(settings, ['trueCurve', 'sampleSize', 'noise']),
    sampleSeed: isFirst ? firstSeed : settings.sampleSeed,
  };
}

/** The newest settings asked for, while a sample is being drawn. */
const wanted = new WeakMap<Store, Simulator>();

/** Replaces the data with a sample from a known curve, and as many fresh test points again, or 30 if that is more. */
export async function simulate(store: Store, change: Partial<Simulator>, labels: Labels, gesture?: unknown) {
  const current = wanted.get(store) ?? simulatorOf(store.state.settings);
  const simulator = { ...current, ...change };
  const { sampleSize, noise, sampleSeed: seed } = simulator;
  const curve = simulator.trueCurve ?? 'quadratic';
  wanted.set(store, simulator);
  const n = sampleSize + Math.max(sampleSize, 30);
  const sample = await store.client.ask((engine) => engine.call('simulate', { curve, n, noise, seed }));
  if (wanted.get(store) !== simulator) return;
  wanted.delete(store);
  if (!sample) return;
  const rows = Array.from(
    sample.x,
    (x, row) => `${x.toFixed(4)},${sample.y[row]?.toFixed(4)},${row < sampleSize ? labels.training : labels.test}\n`,
  );
  const { degree } = store.state.settings;
  replaceData(
    store,
    `x,y,${labels.column}\n${rows.join('')}`,
    { ...simulator, trueCurve: curve, degree, model: null, split: null },
    gesture,
  );
}
