import { pick, type Settings } from '../settings';
import { replaceData } from './data-actions';
import type { Store } from './store';

type Simulator = Pick<Settings, 'trueCurve' | 'sampleSize' | 'noise' | 'sampleSeed'>;

/** The newest settings asked for, while a sample is being drawn. */
const wanted = new WeakMap<Store, Simulator>();

/** Replaces the data with a sample from a known curve, and as many fresh test points again, or 30 if that is more. */
export async function simulate(store: Store, change: Partial<Simulator>, gesture?: unknown) {
  const current = wanted.get(store) ?? pick(store.state.settings, ['trueCurve', 'sampleSize', 'noise', 'sampleSeed']);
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
    (x, row) => `${x.toFixed(4)},${sample.y[row]?.toFixed(4)},${row < sampleSize ? 'train' : 'test'}\n`,
  );
  const { degree } = store.state.settings;
  replaceData(
    store,
    `x,y,set\n${rows.join('')}`,
    { ...simulator, trueCurve: curve, degree, model: null, split: null },
    gesture,
  );
}
