import { realpath } from 'node:fs/promises';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import type { FileContent } from '#server/platform/files/files.ts';
import {
  checkPicture,
  MAX_PICTURE_BYTES,
  MAX_PICTURE_PIXELS,
  type PictureFault,
} from '#server/platform/files/pictures.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { checkSize, MEGABYTE, readBounded } from '#server/platform/spreadsheets/input-file.ts';
import { BadValue } from '#server/platform/spreadsheets/problem.ts';
import type { Upload } from '#shared/office/fields.ts';
import type { Text } from '#shared/text.ts';

export interface Picture {
  readonly full: FileContent;
  readonly thumbnail: FileContent;
}

/** Pictures wait in memory until every row has been checked. */
const MAX_TOTAL_BYTES = 1000 * MEGABYTE;

const MAX_DOCUMENT_BYTES = 20 * MEGABYTE;
const PDF_MARK_WITHIN = 2048;

const causes: Record<PictureFault, Text> = {
  too_many_bytes: {
    en: `is larger than the limit of ${MAX_PICTURE_BYTES / MEGABYTE} MB.`,
    fr: `dépasse la limite de ${MAX_PICTURE_BYTES / MEGABYTE} Mo.`,
  },
  too_many_pixels: {
    en: `has more than the limit of ${MAX_PICTURE_PIXELS / 1_000_000} million pixels.`,
    fr: `dépasse la limite de ${MAX_PICTURE_PIXELS / 1_000_000} millions de pixels.`,
  },
  unknown_format: { en: 'is not a JPEG, PNG or WebP picture.', fr: 'n’est pas une image JPEG, PNG ou WebP.' },
  damaged: { en: 'is damaged or cut short.', fr: 'est endommagé ou tronqué.' },
};

const followLinks = (path: string): Promise<string> => realpath(path).catch(() => path);

export interface FileReader {
  readonly picture: (name: string) => Promise<Picture>;
  readonly document: (name: string) => Promise<FileContent>;
}

type Load = (name: string, maxBytes: number) => Promise<Buffer>;

function checkingReader(load: Load): FileReader {
  let totalBytes = 0;

  async function read(name: string, maxBytes: number): Promise<Buffer> {
    if (/^[a-z]+:\/\//i.test(name))
      throw new BadValue({
        en: 'is a web address. Download the file and give its name.',
        fr: 'est une adresse web. Téléchargez le fichier et donnez son nom.',
      });
    return load(name, maxBytes);
  }

  function keep(...files: FileContent[]): void {
    for (const file of files) totalBytes += file.content.length;
    if (totalBytes > MAX_TOTAL_BYTES)
      throw new OperatorError({
        en: `The pictures and documents come to more than ${MAX_TOTAL_BYTES / MEGABYTE} MB. Split the file.`,
        fr: `Les images et les documents dépassent ${MAX_TOTAL_BYTES / MEGABYTE} Mo. Divisez le fichier.`,
      });
  }

  return {
    async picture(name) {
      const picture = await checkPicture(await read(name, MAX_PICTURE_BYTES));
      if (!picture.ok) throw new BadValue(causes[picture.fault]);
      keep(picture.full, picture.thumbnail);
      return picture;
    },
    async document(name) {
      const content = await read(name, MAX_DOCUMENT_BYTES);
      if (!content.subarray(0, PDF_MARK_WITHIN).includes('%PDF-'))
        throw new BadValue({ en: 'is not a PDF document.', fr: 'n’est pas un document PDF.' });
      if (!content.subarray(-PDF_MARK_WITHIN).includes('%%EOF')) throw new BadValue(causes.damaged);
      const document = { extension: 'pdf', content } as const;
      keep(document);
      return document;
    },
  };
}

/** Reads from one folder only: the files become public, and the table that names them may be someone else's. */
export function fileReader(folder: string): FileReader {
  return checkingReader(async (name, maxBytes) => {
    const root = await followLinks(resolve(folder));
    const path = await followLinks(resolve(root, name.replaceAll('\\', '/')));
    const within = relative(root, path);
    if (within.split(sep)[0] === '..' || isAbsolute(within))
      throw new BadValue(`is outside ${root}. Name the files' folder with --images.`);
    return readBounded(path, maxBytes);
  });
}

const segmentsOf = (path: string): string[] => path.normalize('NFC').toLowerCase().split(/[/\\]/);

/** Reads only what was uploaded, never the disk. A browser gives no folders, so files go by their last name. */
export function uploadReader(uploads: readonly Upload[]): FileReader {
  const byName = Map.groupBy(uploads, ({ name }) => segmentsOf(name).at(-1));
  const firstPath = new Map<Upload, string>();
  return checkingReader(async (name, maxBytes) => {
    const segments = segmentsOf(name).filter((segment) => segment !== '.');
    const [upload, rival] = byName.get(segments.at(-1)) ?? [];
    if (!upload)
      throw new BadValue({
        en: 'is not among the files that came with the spreadsheet.',
        fr: 'ne fait pas partie des fichiers joints au tableur.',
      });
    // Or else `a/cover.jpg` and `b/cover.jpg` would silently be one picture.
    if (rival || (firstPath.get(upload) ?? segments.join('/')) !== segments.join('/'))
      throw new BadValue({
        en: 'has the same name as another file. Give each a name of its own.',
        fr: 'porte le même nom qu’un autre fichier. Donnez à chacun son propre nom.',
      });
    firstPath.set(upload, segments.join('/'));
    checkSize(upload.bytes.length, maxBytes);
    return Buffer.from(upload.bytes);
  });
}

export function pictureReader(folder: string): FileReader['picture'] {
  return fileReader(folder).picture;
}
