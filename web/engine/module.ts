import { inflateSync } from 'fflate';
import { deflatedBinary, instantiate } from '#wasm';

/** A new instance of the C++ module, with the bindings that its user declares. */
export function loadModule<Bindings>(): Promise<Bindings> {
  const text = atob(deflatedBinary);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return instantiate({ wasmBinary: inflateSync(bytes), locateFile: (name) => name }) as Promise<Bindings>;
}
