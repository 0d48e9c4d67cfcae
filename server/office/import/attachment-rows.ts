import type { FileContent } from '#server/platform/files/files.ts';
import { BadValue, type Place } from '#server/platform/spreadsheets/problem.ts';
import { documentKinds, type DocumentKind } from '#shared/contract/catalogue.ts';
import { languages, type Language } from '#shared/text.ts';
import type { Cells } from './cells.ts';
import { squeeze } from './columns.ts';
import {
  documentHeadings,
  documentNames,
  languageNames,
  type DocumentRole,
  type FieldOf,
  type PaintingField,
} from './headings.ts';
import { readReference, type Reference } from './references.ts';

export const MAX_IMAGES = 20;

/** One of a painting's documents, or a picture shown after its cover. */
export interface Attachment {
  readonly place: Place;
  readonly role: 'image' | DocumentRole;
  readonly file: FileContent;
}

export interface DocumentRow {
  readonly place: Place;
  readonly painting: Reference;
  readonly attachments: readonly Attachment[];
}

export const isAmong = (text: string, names: string): boolean =>
  names.split('|').map(squeeze).includes(squeeze(text));

/** Those that a row of paintings names in its own columns. */
export async function readAttachments(cells: Cells<PaintingField>): Promise<Attachment[]> {
  const { place, options } = cells;
  const attachments: Attachment[] = [];
  const names = cells
    .text('images')
    .split(/[;|\n]|(?<=\.(?:jpe?g|png|webp)),/i)
    .map((name) => name.trim())
    .filter(Boolean);
  if (names.length > MAX_IMAGES)
    cells.fail('images', {
      en: `a painting has at most ${MAX_IMAGES} further pictures.`,
      fr: `un tableau a au plus ${MAX_IMAGES} images supplémentaires.`,
    });
  for (const name of names) {
    const picture = await cells.file('images', options.files.picture, name);
    if (picture) attachments.push({ place, role: 'image', file: picture.full });
  }
  for (const role of Object.keys(documentHeadings) as DocumentRole[]) {
    const file = await cells.file(role, options.files.document);
    if (file) attachments.push({ place, role, file });
  }
  return attachments;
}

function readKind(text: string): DocumentKind | 'image' {
  if (isAmong(text, 'image|picture|photo')) return 'image';
  const kind = documentKinds.find((each) => isAmong(text, documentNames[each]));
  if (!kind)
    throw new BadValue({
      en: 'is not prospectus, technical file, authenticity certificate, property title, notice or image.',
      fr: 'n’est ni prospectus, ni fiche technique, ni certificat d’authenticité, ni titre de propriété, ni notice, ni image.',
    });
  return kind;
}

function readLanguage(text: string): Language {
  const language = languages.find((each) => isAmong(text.replace(/[-_][a-z]{2}$/i, ''), languageNames[each]));
  if (!language) throw new BadValue({ en: 'is not en or fr.', fr: 'n’est ni en, ni fr.' });
  return language;
}

export async function readDocument(cells: Cells<FieldOf<'documents'>>): Promise<DocumentRow> {
  const { place, options } = cells;
  const painting = readReference(cells);
  const kind = cells.read('document', readKind) ?? cells.missing('document');
  if (kind === 'image') {
    const { full } = (await cells.file('file', options.files.picture)) ?? cells.missing('file');
    return { place, painting, attachments: [{ place, role: kind, file: full }] };
  }
  const language = cells.read('language', readLanguage);
  const file = (await cells.file('file', options.files.document)) ?? cells.missing('file');
  const attachments = (language ? [language] : languages).map((each) => ({
    place,
    role: `${kind}_${each}` as const,
    file,
  }));
  return { place, painting, attachments };
}
