import { realpath } from 'node:fs/promises';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import type { FileContent } from '../files/files.ts';
import { checkPicture, MAX_PICTURE_BYTES, MAX_PICTURE_PIXELS, type PictureFault } from '../files/pictures.ts';
import { OperatorError } from '../platform/operator-error.ts';
import { MEGABYTE, readBounded } from './input-file.ts';
import { BadValue } from './problem.ts';

export interface Picture {
  readonly full: FileContent;
  readonly thumbnail: FileContent;
}

/** Pictures wait in memory, so that no decoding happens while the catalogue is locked. */
const MAX_TOTAL_BYTES = 1000 * MEGABYTE;

const causes: Record<PictureFault, string> = {
  too_many_bytes: `is larger than the limit of ${MAX_PICTURE_BYTES / MEGABYTE} MB.`,
  too_many_pixels: `has more than the limit of ${MAX_PICTURE_PIXELS / 1_000_000} million pixels.`,
  unknown_format: 'is not a JPEG, PNG or WebP picture.',
  damaged: 'is damaged or cut short.',
};

const followLinks = (path: string): Promise<string> => realpath(path).catch(() => path);

/** Reads pictures from one folder only: they become public, and the file that names them may be someone else's. */
export function pictureReader(folder: string): (name: string) => Promise<Picture> {
  let totalBytes = 0;
  return async (name) => {
    if (/^[a-z]+:\/\//i.test(name))
      throw new BadValue('is a web address. Download the picture and give its path.');
    const root = await followLinks(resolve(folder));
    const path = await followLinks(resolve(root, name.replaceAll('\\', '/')));
    const within = relative(root, path);
    if (within.split(sep)[0] === '..' || isAbsolute(within))
      throw new BadValue(`is outside ${root}. Name the pictures' folder with --images.`);
    const picture = await checkPicture(await readBounded(path, MAX_PICTURE_BYTES));
    if (!picture.ok) throw new BadValue(causes[picture.fault]);
    totalBytes += picture.full.content.length + picture.thumbnail.content.length;
    if (totalBytes > MAX_TOTAL_BYTES)
      throw new OperatorError(
        `The pictures come to more than ${MAX_TOTAL_BYTES / MEGABYTE} MB. Split the file.`,
      );
    return picture;
  };
}
