import { strToU8, zipSync } from 'fflate';
import { catalogues } from '../i18n';
import { isLarge, printSettings, type Settings } from '../settings';
import { elementDefaults } from './element-defaults';
import { attributes, escapeMarkup } from './markup';
import { pageDocument, productName } from './page/document';

/** A figure is measured at this width, and grows no wider, so that the height in its iframe stays right. */
export const figureWidth = 760;

export function iframeSnippet(link: string, { title }: Settings, size: { height: number; fills: boolean }): string {
  return `<iframe${attributes([
    ['src', link],
    ['title', title || productName],
    ['width', '100%'],
    ['height', String(size.height)],
    ['style', `border:0;border-radius:10px${size.fills ? '' : `;max-width:${figureWidth}px`}`],
    ['allow', 'clipboard-write *'],
    ['loading', 'lazy'],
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

/** `script` is the running page's own. */
export const offlineFile = (script: string, settings: Settings) =>
  new Blob([pageDocument(script, { settings, isScorm: false })], { type: 'text/html' });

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

export function scormPackage(script: string, settings: Settings): Blob {
  const files = {
    'imsmanifest.xml': strToU8(manifest(settings.title)),
    'index.html': strToU8(pageDocument(script, { settings, isScorm: true })),
  };
  return new Blob([zipSync(files, { level: 1 }) as BlobPart], { type: 'application/zip' });
}

export const fileName = ({ title }: Settings) =>
  (title.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['r2lab']).join('-').replace(/(?<=^.{50}).*/u, '');
