import { inflateSync } from 'fflate';
import { deflatedBinary, instantiate } from '#wasm';
import type { Bridge } from './bridge.js';

/** A new instance of the C++ module. */
export function loadModule(): Promise<Bridge> {
  const text = atob(deflatedBinary);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return instantiate({ wasmBinary: inflateSync(bytes), locateFile: (name) => name }) as Promise<Bridge>;
}
