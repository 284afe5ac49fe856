import type { ParsingOptions, WorkBook } from '@e965/xlsx';

// The library exports this function, but leaves it out of its types.
declare module '@e965/xlsx' {
  export function parse_zip(archive: unknown, options: ParsingOptions): WorkBook;
}
