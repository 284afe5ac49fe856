import { strToU8, Zip, ZipDeflate } from 'fflate';
import { catalogues } from '../i18n';
import { isLarge, printSettings, type Settings } from '../settings';
import { elementDefaults } from './element-defaults';
import { attributes, escapeMarkup } from './markup';
import { type Contents, pageDocument, productName } from './page/document';

/** A figure is measured at this width, and grows no wider, so that the height in its iframe stays right. */
export const figureWidth = 760;

/** The frame is not lazy, because one that has not loaded prints empty. */
export function iframeSnippet(link: string, { title }: Settings, size: { height: number; fills: boolean }): string {
  return `<iframe${attributes([
    ['src', link],
    ['title', title || productName],
    ['width', '100%'],
    ['height', String(size.height)],
    ['style', `border:0;border-radius:10px;break-inside:avoid${size.fills ? '' : `;max-width:${figureWidth}px`}`],
    ['allow', 'clipboard-write *'],
  ])}></iframe>`;
}

/** The attributes that give an element these settings, but for the data. */
export const elementAttributes = (settings: Settings) => printSettings({ ...settings, data: '' }, elementDefaults);

/**
 * Null when the data is too long to paste. The table is an attribute on one line, because editors and Markdown rework
 * the text inside a tag. That leaves the text for a sentence, which shows where the script is stripped or cannot run.
 */
export function elementSnippet(pageAddress: string, settings: Settings): string | null {
  if (isLarge(settings.data)) return null;
  const script = attributes([['src', new URL('r2lab.js', pageAddress).href]]);
  const element = attributes([...elementAttributes(settings), ['data', settings.data]]);
  const apology = catalogues[settings.lang ?? 'en'].opening.needsScript;
  return `<script${script}></script>\n<div><r2-lab${element}>${apology}</r2-lab></div>`;
}

/** Hands over the page's bytes part by part, each in a task of its own, so that a million rows block nothing. */
async function writePage(script: string, contents: Contents, take: (bytes: Uint8Array) => void) {
  for (const part of pageDocument(script, contents)) {
    take(strToU8(part));
    await new Promise((resolve) => setTimeout(resolve));
  }
}

const blobOf = (bytes: Uint8Array) => new Blob([bytes as BlobPart]);

/** `script` is the running page's own. */
export async function offlineFile(script: string, settings: Settings): Promise<Blob> {
  const parts: Blob[] = [];
  await writePage(script, { settings, isScorm: false }, (bytes) => parts.push(blobOf(bytes)));
  return new Blob(parts, { type: 'text/html' });
}

function manifest(title: string): string {
  // XML has no way to write control characters, and SCORM 1.2 allows a title 200 characters.
  const legal = [...title.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ').trim()].slice(0, 200).join('');
  const name = `<title>${escapeMarkup(legal || productName)}</title>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="r2lab" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
<metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
<organizations default="course">
<organization identifier="course">${name}<item identifier="item" identifierref="figure">${name}</item></organization>
</organizations>
<resources>
<resource identifier="figure" type="webcontent" adlcp:scormtype="sco" href="index.html"><file href="index.html"/></resource>
</resources>
</manifest>
`;
}

export async function scormPackage(script: string, settings: Settings): Promise<Blob> {
  const parts: Blob[] = [];
  const zip = new Zip((_, bytes) => parts.push(blobOf(bytes)));
  const add = (name: string) => {
    const file = new ZipDeflate(name, { level: 1 });
    zip.add(file);
    return file;
  };
  add('imsmanifest.xml').push(strToU8(manifest(settings.title)), true);
  const page = add('index.html');
  await writePage(script, { settings, isScorm: true }, (bytes) => page.push(bytes));
  page.push(new Uint8Array(), true);
  zip.end();
  return new Blob(parts, { type: 'application/zip' });
}

export const fileName = ({ title }: Settings) =>
  (title.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['r2lab']).join('-').replace(/(?<=^.{50}).*/u, '');
