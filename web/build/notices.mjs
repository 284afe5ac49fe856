import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../cpp/toolchain/run.mjs';

/** @param {string} folder */
function packageNotice(folder) {
  const { name, version, license, main, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const heading = `${name} ${version} (${license})`;
  if (file) return { heading, text: readFileSync(join(folder, file), 'utf8') };
  // With no licence file, the notice is the comment that opens the package's script.
  const comment = /^\/\*!([\s\S]*?)\*\//.exec(readFileSync(join(folder, main), 'utf8'))?.[1];
  if (!comment || license !== 'MIT') throw new Error(`${name} is bundled, but has no licence to quote`);
  return { heading, text: `By ${author}${comment.replace(/^ \* /gm, '').trimEnd()}\n[MIT terms, as above]` };
}

/** The MIT licence from its grant to its end, however it is wrapped and quoted. */
const mitTerms = /Permission\s+is\s+hereby\s+granted,\s+free[\s\S]*?DEALINGS\s+IN\s+THE\s+SOFTWARE\./;

/**
 * A comment with our licence, those of the npm packages among `files`, and those of the C++ in the module.
 * @param {string[]} files
 */
export function notices(files) {
  const folders = files.flatMap((file) => file.match(/^[^\0]*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  const packages = [...new Set(folders)]
    .sort()
    .map(packageNotice)
    .map(({ heading, text }) => `${heading}\n${text.replace(mitTerms, '[MIT terms, as above]').trim()}`);
  const sections = [
    `R² Lab\n${readFileSync(join(root, 'LICENSE'), 'utf8').trim()}`,
    'Third-party notices',
    ...packages,
    readFileSync(join(root, 'web/build/module-notices.txt'), 'utf8').trim(),
  ];
  return `/*!\n${sections.join('\n\n').replaceAll('*/', '* /').replaceAll('\r', '')}\n*/\n`;
}
