/** A column that is worked out from others. */
export interface Definition {
  name: string;
  formula: string;
}

export const maxDefinitions = 100;

/** One `name = formula` a line. A line with no = is a formula that is its own name. */
export function definitionsIn(text: string): Definition[] {
  return text
    .split(/\r\n?|\n/)
    .filter((line) => line.trim() !== '')
    .map((line) => {
      const [, name = line, formula = line] = /^([^=＝]*)[=＝](.*)$/.exec(line) ?? [];
      return { name: name.trim(), formula: formula.trim() };
    });
}

export const printDefinitions = (definitions: Definition[]) =>
  definitions
    .map(({ name, formula }) => `${name.replace(/[=＝\s]+/g, ' ').trim()} = ${formula.replace(/\s+/g, ' ')}`)
    .join('\n');
