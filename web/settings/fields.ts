/** How one setting is written as text, in a link or an attribute. */
export interface Field<T> {
  fallback: T;
  /** Undefined when the text is not a value of this setting. */
  parse(text: string): T | undefined;
  print(value: T): string;
}

export function text(): Field<string> {
  return { fallback: '', parse: (value) => value, print: (value) => value };
}

export function choice<const T extends string>(options: readonly T[], fallback: NoInfer<T>): Field<T> {
  return { fallback, parse: (value) => options.find((option) => option === value.trim()), print: (value) => value };
}

const flagWords = new Map([
  ...['', 'true', 'yes', 'on', '1'].map((word) => [word, true] as const),
  ...['false', 'no', 'off', '0'].map((word) => [word, false] as const),
]);

export function flag(fallback: boolean): Field<boolean> {
  return { fallback, parse: (value) => flagWords.get(value.trim().toLowerCase()), print: String };
}

export function real(fallback: number, min = -Number.MAX_VALUE, max = Number.MAX_VALUE): Field<number> {
  return {
    fallback,
    parse: (value) => (value.trim() !== '' && Number(value) >= min && Number(value) <= max ? Number(value) : undefined),
    print: String,
  };
}

export function integer(fallback: number, min: number, max = 2 ** 31 - 1): Field<number> {
  const field = real(fallback, min, max);
  return { ...field, parse: (value) => (Number.isInteger(Number(value)) ? field.parse(value) : undefined) };
}

/** Null, the default, leaves the choice to the page. */
export function optional<T>(field: Field<T>): Field<T | null> {
  return { fallback: null, parse: field.parse, print: (value) => (value === null ? '' : field.print(value)) };
}

/** Comma-separated. */
export function list<T>(item: Field<T>, fallback: readonly T[] = []): Field<readonly T[]> {
  return {
    fallback,
    parse(value) {
      const items = value.trim() === '' ? [] : value.split(',').map((part) => item.parse(part.trim()));
      return items.every((part) => part !== undefined) ? items : undefined;
    },
    print: (items) => items.map(item.print).join(','),
  };
}

export type Assignment = readonly [name: string, value: number];

/** `tau=5.8`. */
export function assignment(): Field<Assignment> {
  return {
    fallback: ['', 0],
    parse(written) {
      const [, name, number = ''] = /^([^=\s]+)\s*=(.*)$/.exec(written) ?? [];
      const value = real(0).parse(number);
      return name && value !== undefined ? [name, value] : undefined;
    },
    print: ([name, value]) => `${name}=${value}`,
  };
}

/** One `name=text` a line, for texts that may hold commas. */
export function namedTexts(): Field<readonly (readonly [name: string, text: string])[]> {
  return {
    fallback: [],
    parse(value) {
      const lines = value.split('\n').filter((line) => line.trim() !== '');
      const pairs = lines.map(
        (line) => [line.slice(0, line.indexOf('=')).trim(), line.slice(line.indexOf('=') + 1).trim()] as const,
      );
      return lines.every((line) => line.includes('=')) ? pairs : undefined;
    },
    print: (pairs) => pairs.map((pair) => pair.join('=')).join('\n'),
  };
}
