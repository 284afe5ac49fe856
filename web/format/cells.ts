/** A cell for a spreadsheet. Text that would be taken for a formula gets the apostrophe that keeps it text. */
function spreadsheetCell(cell: number | string | null, separator: ',' | '\t'): string {
  if (typeof cell !== 'string') return cell === null || !Number.isFinite(cell) ? '' : String(cell);
  const text = /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(cell) ? `'${cell}` : cell;
  return text.includes(separator) || /["\r\n;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function spreadsheetRow(cells: readonly (number | string | null)[], separator: ',' | '\t'): string {
  return cells.map((cell) => spreadsheetCell(cell, separator)).join(separator);
}
