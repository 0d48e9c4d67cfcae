import { loadImage } from '@napi-rs/canvas';
import { imageSize } from 'image-size';
import type { FileContent } from './files.ts';
import { fitWithin, THUMBNAIL_PX } from './thumbnail.ts';

export const MAX_PICTURE_BYTES = 20_000_000;
export const MAX_PICTURE_PIXELS = 50_000_000;
/** A larger picture is shrunk to this side: no screen shows more, and every terminal downloads it. */
const FULL_PX = 4096;

export type PictureFault = 'too_many_bytes' | 'too_many_pixels' | 'unknown_format' | 'damaged';

export type CheckedPicture =
  | { readonly ok: true; readonly full: FileContent; readonly thumbnail: FileContent }
  | { readonly ok: false; readonly fault: PictureFault };

/** Walks over the segments, which may hold a whole preview, and looks for the end marker after the picture's own scan. */
function endsItsScan(jpeg: Buffer): boolean {
  let at = 2;
  while (at < jpeg.length && jpeg.readUInt16BE(at) !== 0xffda) {
    const isPadding = jpeg[at] !== 0xff || jpeg[at + 1] === 0xff;
    at += isPadding ? 1 : 2 + jpeg.readUInt16BE(at + 2);
  }
  return jpeg.includes('ffd9', at, 'hex');
}

/** `isWhole` matters because the decoder fills in what a file that was cut short lacks. */
const formats = [
  {
    extension: 'jpg',
    signature: /^ffd8ff/,
    isWhole: endsItsScan,
  },
  { extension: 'png', signature: /^89504e470d0a1a0a/, isWhole: (bytes: Buffer) => bytes.includes('IEND') },
  {
    extension: 'webp',
    signature: /^52494646.{8}57454250/,
    isWhole: (bytes: Buffer) => bytes.readUInt32LE(4) + 8 <= bytes.length,
  },
] as const;

/** Judges an untrusted picture by its content, and decodes it only once its header shows a bearable size. */
export async function checkPicture(content: Buffer): Promise<CheckedPicture> {
  if (content.length > MAX_PICTURE_BYTES) return { ok: false, fault: 'too_many_bytes' };
  const format = formats.find(({ signature }) => signature.test(content.toString('hex', 0, 12)));
  if (!format) return { ok: false, fault: 'unknown_format' };
  try {
    const { width, height } = imageSize(content);
    if (width * height > MAX_PICTURE_PIXELS) return { ok: false, fault: 'too_many_pixels' };
    if (!format.isWhole(content)) return { ok: false, fault: 'damaged' };
    const picture = await loadImage(content);
    const full =
      Math.max(width, height) > FULL_PX
        ? await fitWithin(picture, FULL_PX)
        : { extension: format.extension, content };
    return { ok: true, full, thumbnail: await fitWithin(picture, THUMBNAIL_PX) };
  } catch {
    return { ok: false, fault: 'damaged' };
  }
}
