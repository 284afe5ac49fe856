/** A wide space, which sets the parts of a line apart. */
export const gap = '\u2003\u2003';

let ruler: CanvasRenderingContext2D | undefined;

/** From the best place to break a line to the worst: at a wide space, after a word or in Japanese, and anywhere. */
const pieces = [/[^\u2003]+\u2003*/gu, /[!-\u2fff]+ *|.[、。）]*/gu, /./gu];

/** Breaks text into lines no wider than `width`. What needs more than `most` lines is cut short. */
export function wrap(text: string, width: number, font: string, most = Number.POSITIVE_INFINITY): string[] {
  ruler ??= document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  ruler.font = font;
  const fits = (line: string) => (ruler?.measureText(line.trimEnd()).width ?? 0) <= width;
  const split = (part: string, depth: number): string[] => {
    const pattern = pieces[depth];
    return !pattern || fits(part) ? [part] : (part.match(pattern) ?? []).flatMap((piece) => split(piece, depth + 1));
  };
  const lines: string[] = [];
  for (const piece of split(text, 0)) {
    const last = lines.pop() ?? '';
    lines.push(...(last && !fits(last + piece) ? [last, piece] : [last + piece]));
    if (lines.length > most) return [...lines.slice(0, most - 1), `${lines[most - 1]?.slice(0, -1)}…`];
  }
  return lines.map((line) => line.trim());
}
