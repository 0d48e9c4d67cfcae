import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { documentFile, pageFile, type Folder } from '#server/platform/content/content.ts';
import { SITE_FILE, siteFile, writeSite } from '#server/platform/content/site.ts';
import type { FileContent } from '#server/platform/files/files.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { decodeText } from '#server/platform/spreadsheets/decode-text.ts';
import { MEGABYTE, readBounded } from '#server/platform/spreadsheets/input-file.ts';
import { BadValue, count, quote } from '#server/platform/spreadsheets/problem.ts';
import { contentNames, documentNames } from '#shared/content-names.ts';
import { languages } from '#shared/text.ts';
import { pictureReader } from '../import/images.ts';
import { checkMarkdown } from './check-markdown.ts';

const MAX_TEXT_BYTES = 0.2 * MEGABYTE;
const MAX_PDF_BYTES = 20 * MEGABYTE;
const MAX_LISTED = 50;
/** Text pasted from a web page has no-break spaces, after which Markdown sees no heading or list. */
const MARKER_BEFORE_HARD_SPACE = /^( *(?:#{1,6}|[-*+]|\d+\.))\u00a0/gm;

const pageFiles = new Set(contentNames.flatMap((name) => languages.map((each) => pageFile(name, each))));
const pdfFiles = new Set(documentNames.flatMap((name) => languages.map((each) => documentFile(name, each))));

async function readText(path: string): Promise<string> {
  return decodeText(await readBounded(path, MAX_TEXT_BYTES));
}

async function readPdf(path: string): Promise<FileContent> {
  const content = await readBounded(path, MAX_PDF_BYTES);
  if (content.toString('latin1', 0, 5) !== '%PDF-') throw new BadValue('is not a PDF.');
  if (!content.includes('%%EOF')) throw new BadValue('is cut short.');
  return { extension: 'pdf', content };
}

function checkSite(json: string): string {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (error) {
    throw new BadValue(`is not valid JSON: ${error instanceof Error ? error.message : String(error)}`);
  }
  const { data, error } = siteFile.safeParse(value);
  if (data) return writeSite(data);
  const faults = error.issues.map(({ path, message }) => `${path.join('.')} ${message}`.trim());
  throw new BadValue(`cannot be used: ${faults.join('; ')}.`);
}

/** Reads and checks a whole folder. It reports every problem at once, and returns nothing if there is one. */
export async function readFolder(directory: string): Promise<Folder> {
  const entries = await readdir(directory).catch(() => {
    throw new OperatorError(`${directory} is not a folder that can be read.`);
  });
  const folder: Folder = new Map();
  const problems: string[] = [];
  const readPicture = pictureReader(directory);

  async function add(name: string, place: string, read: () => Promise<string | FileContent>): Promise<void> {
    try {
      folder.set(name, await read());
    } catch (error) {
      if (!(error instanceof BadValue)) throw error;
      problems.push(`${place} ${error.message}`);
    }
  }

  async function readPage(entry: string): Promise<string> {
    const markdown = (await readText(join(directory, entry))).replaceAll(MARKER_BEFORE_HARD_SPACE, '$1 ');
    const { faults, pictures } = checkMarkdown(markdown);
    for (const { line, cause } of faults) problems.push(`${entry}, line ${line}: ${cause}`);
    for (const { line, name } of pictures) {
      const place = `${entry}, line ${line}: the picture ${quote(name)}`;
      if (!folder.has(name)) await add(name, place, async () => (await readPicture(name)).full);
    }
    return markdown;
  }

  for (const entry of entries.toSorted()) {
    const name = entry.toLowerCase();
    const path = join(directory, entry);
    if (name.startsWith('.') || name === 'readme.md' || !/\.(?:md|pdf|json)$/.test(name)) continue;
    if (folder.has(name)) problems.push(`${entry} is there twice, in different capitals.`);
    else if (pageFiles.has(name)) await add(name, entry, () => readPage(entry));
    else if (pdfFiles.has(name)) await add(name, entry, () => readPdf(path));
    else if (name === SITE_FILE) await add(name, entry, async () => checkSite(await readText(path)));
    else problems.push(`${quote(entry)} is not a known name. "content import --help" lists them.`);
  }

  if (problems.length > 0) {
    const lines = problems.slice(0, MAX_LISTED).map((problem) => `  ${problem.replaceAll(/\p{Cc}+/gu, ' ')}`);
    throw new OperatorError(
      [`Nothing was imported: ${count(problems.length, 'problem')}.`, ...lines].join('\n'),
    );
  }
  if (folder.size === 0)
    throw new OperatorError(`${directory} holds no content. "content export" writes a folder to start from.`);
  return folder;
}
