/**
 * Text that stays text, and on one line, in HTML or XML. Beyond HTML's own signs, it escapes those that Markdown,
 * templates and shortcodes act on before a browser sees the page.
 */
export const escapeMarkup = (text: string) =>
  text.replace(/[&<>"'\t\n\r`$\\[\]{}]/g, (sign) => (sign === '&' ? '&amp;' : `&#${sign.charCodeAt(0)};`));

export const attributes = (pairs: readonly (readonly [name: string, value: string])[]) =>
  pairs.map(([name, value]) => ` ${name}="${escapeMarkup(value)}"`).join('');
