// Some libraries choose among all their formats as they run, so the bundler cannot see which of them we never ask for.
// This names those functions. Each is bundled as one that throws, and whatever only they call is then dropped.

/** @type {Record<string, string[]>} */
const unusedFunctions = {
  '@e965/xlsx/xlsx.mjs': [
    // Formats other than .xlsx
    ...['readSync', 'parse_ods', 'parse_numbers_iwa'],
    // The binary parts of .xlsb
    ...['wb', 'ws', 'cs', 'sty', 'sst', 'comments', 'cc', 'xlink', 'xlmeta'].map((part) => `parse_${part}_bin`),
  ],
};

/** @returns {import('vite').Plugin} */
export function dropUnusedFunctions() {
  return {
    name: 'drop-unused-functions',
    transform(code, id) {
      const names = unusedFunctions[id.replace(/.*node_modules\//, '')];
      return names?.reduce((text, name) => {
        const start = `\nfunction ${name}(`;
        if (text.split(start).length !== 2) this.error(`${id} no longer declares ${name} exactly once`);
        return text.replace(start, `${start}) { throw new Error('Not bundled'); }\nfunction unused_${name}(`);
      }, code);
    },
  };
}
