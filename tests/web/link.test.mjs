import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parsePublicAddress } from '../../web/embed/address';
import { pinAll } from '../../web/embed/share/pins';
import { controls, defaults, hideable, settingKeys, settingNames, views } from '../../web/settings';
import { markOwnData, readLink, writeLink } from '../../web/settings/link';
import { models } from '../../web/settings/models';
import { resultFor } from './support.mjs';

const runs = { seed: 6, numRuns: Number(process.env.FUZZ_RUNS ?? 1500) };

const awkward = ['\r\n', '\r', '\n\n', '\t', '  ', '\ud800', '\udc00', '\ufeff', '\0', '%', '%20', '%2520', '+', '#'];
const fragments = [...awkward, '&', '&amp;', '=', '.', ')', '#?secret=a', '&data-stays-in-tab', '1,2', '決定', '😀'];
const text = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: fc.constantFrom(...fragments) }),
  fc.string({ unit: fc.constantFrom(...fragments), minLength: 100, maxLength: 300 }),
);
const within = (min, max) => fc.double({ min, max, noNaN: true }).map((value) => value + 0);
const number = within(-Number.MAX_VALUE, Number.MAX_VALUE);
const whole = (min, max = 2 ** 31 - 1) => fc.integer({ min, max });
const oneOf = fc.constantFrom;
const column = text.filter((name) => /^[^,\s]([^,]*[^,\s])?$/.test(name));

const assignments = fc.array(fc.tuple(oneOf('a', 'V_0', 'τ', '時定数'), number), { maxLength: 3 });

const values = {
  ...Object.fromEntries(
    settingKeys.flatMap((key) => {
      if (defaults[key] === '') return [[key, text]];
      return typeof defaults[key] === 'boolean' ? [[key, fc.boolean()]] : [];
    }),
  ),
  separator: oneOf('comma', 'tab', 'semicolon', 'pipe', 'space'),
  decimal: oneOf('point', 'comma'),
  headerLine: whole(0),
  orientation: oneOf('columns', 'rows'),
  dateOrder: oneOf('dmy', 'mdy', 'ymd'),
  strayMark: oneOf('decimal', 'thousands'),
  shortTimes: oneOf('hours', 'minutes'),
  timeUnit: oneOf('second', 'minute', 'hour', 'day', 'year'),
  fixed: assignments,
  start: assignments,
  keepCodes: fc.boolean(),
  runOn: fc.boolean(),
  leapYear: fc.boolean(),
  joinBlocks: fc.boolean(),
  x: fc.array(column),
  moreY: fc.array(column),
  pool: fc.boolean(),
  exclude: fc.array(fc.stringMatching(/^\d{1,7}(\.\d{1,3})?(@c?\d)?$/), { maxLength: 80 }),
  split: oneOf('none', 'random', 'column'),
  testShare: within(0.01, 0.99),
  seed: whole(0),
  model: oneOf(...models),
  degree: whole(1, 15),
  method: oneOf('direct', 'log'),
  weights: oneOf('none', '1/x', '1/x2', '1/y', '1/y2', 'column', 'sd', 'errors'),
  baselines: fc.array(oneOf(['site', 'a, b'], ['@2', 'x=1']), { maxLength: 2 }),
  hide: fc.subarray([...hideable]),
  errors: fc.array(oneOf(['', 'none'], ['T (s)', '0.02'], ['@2', '5%'], ['電圧', 'σ (V)']), { maxLength: 3 }),
  folds: whole(2, 100),
  view: oneOf(...views),
  logX: fc.boolean(),
  logY: fc.boolean(),
  chartTitle: fc.string({ unit: 'grapheme' }),
  xLabel: fc.string({ unit: 'grapheme' }),
  yLabel: fc.string({ unit: 'grapheme' }),
  xMin: number,
  xMax: number,
  yMin: number,
  yMax: number,
  xZero: fc.boolean(),
  yZero: fc.boolean(),
  deviations: oneOf('all', 'total', 'explained', 'residual'),
  yourLine: fc.array(number, { maxLength: 4 }),
  maxDegree: whole(1, 15),
  panels: fc.array(whole(1, 15)),
  trueCurve: oneOf('line', 'quadratic', 'cubic', 'sine'),
  sampleSize: whole(3, 1000),
  noise: within(0, 1000),
  randomPredictors: whole(0, 20),
  sampleSeed: whole(0),
  shift: within(-10, 10),
  stretch: within(-10, 10),
  confidence: within(0.5, 0.9999),
  atX: fc.array(number),
  atY: number,
  atWeight: within(Number.MIN_VALUE, Number.MAX_VALUE),
  views: fc.subarray([...views]),
  controls: fc.subarray([...controls]),
  table: oneOf('edit', 'show', 'hide'),
  lang: oneOf('en', 'ja'),
  theme: oneOf('light', 'dark'),
};
const state = fc.record(values, { requiredKeys: [] }).map((change) => ({ ...defaults, ...change }));

function opened(fragment) {
  const { settings, problem } = readLink(fragment);
  return problem ?? { ...defaults, data: 'the opening example', ...settings };
}

const short = { ...defaults, degree: 2, lang: 'ja', title: 'Why? (a + b)', data: 'x,y\n1,2.5\n2,4\n3,9.' };
const long = { ...short, data: Array.from({ length: 60 }, (_, i) => `${i},${Math.sin(i)}`).join('\n') };
const packed = (json) => `packed=${deflateRawSync(json).toString('base64url')}`;

describe('a generated link', () => {
  test('is tried on every setting', () => expect(Object.keys(values).sort()).toEqual([...settingKeys].sort()));

  test('carries any state through an address, and has no character that ends a link in chat or Markdown', () => {
    fc.assert(
      fc.property(state, (settings) => {
        const link = writeLink(settings);
        expect(link).toMatch(/^v=1&check=[\da-f]{8}&[\w%&=,.-]*[a-zA-Z\d=]$/);
        expect(opened(new URL(`https://example.org/#${link}`).hash)).toEqual(settings);
      }),
      runs,
    );
  });

  test('is readable while it is short, and deflated when it is long', () => {
    expect(writeLink(short)).toContain('&degree=2&title=Why%3F%20%28a%20%2B%20b%29&lang=ja&data=x,y%0A1,2.5%0A');
    expect(writeLink(long).length).toBeLessThan(long.data.length * 0.8);
  });

  test('is not made for data that is too long', () => {
    const rows = (n) => Array.from({ length: n }, (_, i) => `${i},${Math.sin(i)}`).join('\n');
    expect(writeLink({ ...defaults, data: rows(10_000) })).toBeNull();
    expect(writeLink({ ...defaults, data: rows(100_000) })).toBeNull();
  });

  test.each([
    ['WordPress', (link) => `${link}#?secret=Ab3dE9xYz0`],
    ['WordPress, escaped', (link) => `${link}%23?secret=Ab3dE9xYz0`],
    ['a form encoder', (link) => String(new URLSearchParams(link))],
    ['lower-case escapes', (link) => link.replace(/%../g, (escaped) => escaped.toLowerCase())],
    ['a second encoding', (link) => link.replaceAll('%', '%25')],
    ['HTML mail', (link) => link.replaceAll('&', '&amp;')],
    ['the end of a sentence', (link) => `${link}).`],
    ['dropped punctuation', (link) => link.replace(/[.,_)-]+$/, '')],
  ])('survives %s', (_, mangle) => {
    for (const settings of [short, long]) expect(opened(mangle(writeLink(settings)))).toEqual(settings);
  });

  test('is refused wherever it is cut', () => {
    for (const link of [writeLink(short), writeLink(long)]) {
      for (let end = 1; end < link.length; end++) {
        const { settings, problem } = readLink(link.slice(0, end));
        expect([problem?.code, settings.data], link.slice(0, end)).toEqual(['damaged_link', undefined]);
      }
    }
  });

  test('opens as it was, or not at all, after any slip past its heading', () => {
    const slip = fc.tuple(oneOf(short, long), fc.nat(), whole(0, 5), fc.string({ maxLength: 3 }));
    fc.assert(
      fc.property(slip, ([settings, place, removed, added]) => {
        const link = writeLink(settings);
        const at = 10 + (place % (link.length - 10));
        const outcome = opened(link.slice(0, at) + added + link.slice(at + removed));
        if (!outcome.code) expect(outcome).toEqual(settings);
      }),
      runs,
    );
  });

  test('keeps its language for the message when it is damaged', () => {
    expect(readLink(writeLink(short).slice(0, -4)).settings).toEqual({ lang: 'ja' });
  });
});

describe('the link reader', () => {
  test('takes a hand-written link', () => {
    expect(readLink('#model=polynomial&degree=2&view=degrees&lang=ja&compact&data=x,y%0A1+2')).toEqual({
      settings: { model: 'polynomial', degree: 2, view: 'degrees', lang: 'ja', compact: true, data: 'x,y\n1 2' },
    });
    expect(readLink('v=1&degree=3#?secret=abc')).toEqual({ settings: { degree: 3 } });
    for (const bare of ['', '#', '#top', '#?secret=abc']) expect(readLink(bare)).toEqual({ settings: {} });
  });

  test('names a setting that it rejects', () => {
    expect(readLink('degree=two&view=report')).toEqual({
      settings: { view: 'report' },
      problem: { code: 'rejected_setting', name: 'degree', value: 'two' },
    });
  });

  test.each([
    ['v=2&check=0&data=1', 'newer_link'],
    [encodeURIComponent(writeLink(short)), 'damaged_link'],
    ['packed=@@', 'damaged_link'],
    ['packed=', 'damaged_link'],
    [packed('{"data":"1,2\\n3,4\\n5,6"}').slice(0, -4), 'damaged_link'],
    [packed('{"data":5}'), 'damaged_link'],
    [packed('"data"'), 'damaged_link'],
    [packed('null'), 'damaged_link'],
    [markOwnData(''), 'link_without_data'],
    [`${markOwnData('degree=2')}&view=report`, 'link_without_data'],
  ])('answers %s with %s', (link, code) => expect(readLink(link).problem).toEqual({ code }));

  test('stops unpacking at 100 MB, before it comes to the damage at the end of a bomb', () => {
    const block = deflateRawSync(Buffer.alloc(50e6, '1'), { finishFlush: 2 });
    const bomb = Buffer.concat([...Array(30).fill(block), Buffer.from([0xff, 0xff])]);
    expect(readLink(`packed=${bomb.toString('base64url')}`).problem).toEqual({ code: 'link_too_large' });
  });

  test('answers any text with a problem, or with settings that make a link again', () => {
    const name = fc.oneof(oneOf(...settingNames, 'v', 'check', 'packed', '__proto__'), text);
    const value = fc.oneof(text, fc.double().map(String), oneOf('1', '-0', '1e999', 'ja', ','), fc.base64String());
    const link = fc.oneof(
      text,
      fc.array(fc.tuple(name, value)).map((pairs) => pairs.map((pair) => pair.join('=')).join('&')),
      fc.uint8Array().map((bytes) => `packed=${Buffer.from(bytes).toString('base64url')}`),
      fc.oneof(fc.jsonValue(), fc.dictionary(name, value)).map((json) => packed(JSON.stringify(json))),
    );
    fc.assert(
      fc.property(link, (fragment) => {
        const again = writeLink({ ...defaults, ...readLink(fragment).settings });
        expect(readLink(again).problem).toBeUndefined();
      }),
      runs,
    );
  });
});

describe('what is shared', () => {
  test('names the columns and the model that the page chose', async () => {
    const result = await resultFor({ data: 'id,observed,predicted\n1,2,2.5\n2,4,3.5\n3,7,6.5\n4,8,9' });
    expect(await pinAll(result, resultFor)).toMatchObject({
      model: 'predictions',
      x: ['predicted'],
      y: 'observed',
      split: 'none',
    });
  });

  test.each([
    ['day,y\n01/02/2024,1\n03/04/2024,3\n05/06/2024,4\n07/08/2024,9', 'dateOrder'],
    ['x\ty\n1\t1,234\n2\t2,345\n3\t4,567\n4\t5,120', 'decimal'],
  ])('settles an ambiguous reading as it was taken: %j', async (data, key) => {
    const before = await resultFor({ data });
    const after = await resultFor(await pinAll(before, resultFor));
    expect(after.settings[key]).toBe(before.table.notes.find((note) => note.taken).taken);
    expect(after.table.notes.filter((note) => note.taken)).toEqual([]);
    expect(after.fit.summary).toEqual(before.fit.summary);
  });

  test('leaves a reading open where settling it would spoil another column', async () => {
    const before = await resultFor({ data: 'a\tb\tc\n1,234\t1.5\t2,5\n2,345\t2.25\t3,75\n4,567\t3.5\t9,1' });
    const after = await resultFor(await pinAll(before, resultFor));
    expect(after.table.preview[0].cells).toEqual([1234, 1.5, 2.5]);
  });

  test.each([
    ['example.edu/r2lab', 'https://example.edu/r2lab/'],
    [' http://example.edu/a/index.html?token=1#degree=2 ', 'http://example.edu/a/index.html'],
    ['', undefined],
    ['not an address', undefined],
    ['javascript:alert(1)', undefined],
    ['file:///home/index.html', undefined],
    ['localhost:4173', undefined],
  ])('goes to the public address typed as %j', (typed, address) => {
    expect(parsePublicAddress(typed)?.href).toBe(address);
  });
});
