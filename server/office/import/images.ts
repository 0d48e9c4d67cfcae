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
import { MEGABYTE, readBounded } from '#server/platform/spreadsheets/input-file.ts';
import { BadValue } from '#server/platform/spreadsheets/problem.ts';

export interface Picture {
  readonly full: FileContent;
  readonly thumbnail: FileContent;
}

/** Pictures wait in memory until every row has been checked. */
const MAX_TOTAL_BYTES = 1000 * MEGABYTE;

const MAX_DOCUMENT_BYTES = 20 * MEGABYTE;
const PDF_MARK_WITHIN = 2048;

const causes: Record<PictureFault, string> = {
  too_many_bytes: `is larger than the limit of ${MAX_PICTURE_BYTES / MEGABYTE} MB.`,
  too_many_pixels: `has more than the limit of ${MAX_PICTURE_PIXELS / 1_000_000} million pixels.`,
  unknown_format: 'is not a JPEG, PNG or WebP picture.',
  damaged: 'is damaged or cut short.',
};

const followLinks = (path: string): Promise<string> => realpath(path).catch(() => path);

export interface FileReader {
  readonly picture: (name: string) => Promise<Picture>;
  readonly document: (name: string) => Promise<FileContent>;
}

/** Reads from one folder only: the files become public, and the table that names them may be someone else's. */
export function fileReader(folder: string): FileReader {
  let totalBytes = 0;

  async function locate(name: string): Promise<string> {
    if (/^[a-z]+:\/\//i.test(name))
      throw new BadValue('is a web address. Download the file and give its path.');
    const root = await followLinks(resolve(folder));
    const path = await followLinks(resolve(root, name.replaceAll('\\', '/')));
    const within = relative(root, path);
    if (within.split(sep)[0] === '..' || isAbsolute(within))
      throw new BadValue(`is outside ${root}. Name the files' folder with --images.`);
    return path;
  }

  function keep(...files: FileContent[]): void {
    for (const file of files) totalBytes += file.content.length;
    if (totalBytes > MAX_TOTAL_BYTES)
      throw new OperatorError(
        `The pictures and documents come to more than ${MAX_TOTAL_BYTES / MEGABYTE} MB. Split the file.`,
      );
  }

  return {
    async picture(name) {
      const picture = await checkPicture(await readBounded(await locate(name), MAX_PICTURE_BYTES));
      if (!picture.ok) throw new BadValue(causes[picture.fault]);
      keep(picture.full, picture.thumbnail);
      return picture;
    },
    async document(name) {
      const content = await readBounded(await locate(name), MAX_DOCUMENT_BYTES);
      if (!content.subarray(0, PDF_MARK_WITHIN).includes('%PDF-'))
        throw new BadValue('is not a PDF document.');
      if (!content.subarray(-PDF_MARK_WITHIN).includes('%%EOF')) throw new BadValue(causes.damaged);
      const document = { extension: 'pdf', content } as const;
      keep(document);
      return document;
    },
  };
}

export function pictureReader(folder: string): FileReader['picture'] {
  return fileReader(folder).picture;
}
