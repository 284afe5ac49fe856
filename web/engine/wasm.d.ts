// What cpp/toolchain/compile.mjs writes for `#wasm`.
export function instantiate(options: { wasmBinary: Uint8Array; locateFile(name: string): string }): Promise<unknown>;
export const packedBinary: string;
export const unpackedSize: number;
