import { XzReadableStream } from 'xz-decompress';
import { instantiate, packedBinary, unpackedSize } from '#wasm';
import type { Bridge } from './bridge.js';

async function unpackBinary(): Promise<Uint8Array> {
  const text = atob(packedBinary);
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) packed[i] = text.charCodeAt(i);
  // Plain streams, because Node takes longer to load `Response` than to unpack the module.
  const source = new ReadableStream({
    start(controller) {
      controller.enqueue(packed);
      controller.close();
    },
  });
  const reader = new XzReadableStream(source).getReader();
  const binary = new Uint8Array(unpackedSize);
  for (let filled = 0; ; ) {
    const { value } = await reader.read();
    if (!value) return binary;
    binary.set(value, filled);
    filled += value.length;
  }
}

/** A new instance of the C++ module. */
export async function loadModule(): Promise<Bridge> {
  return instantiate({ wasmBinary: await unpackBinary(), locateFile: (name) => name }) as Promise<Bridge>;
}
