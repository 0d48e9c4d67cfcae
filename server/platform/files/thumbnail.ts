import { createCanvas, type Canvas, type Image } from '@napi-rs/canvas';
import type { FileContent } from './files.ts';

export const THUMBNAIL_PX = 480;

/** A JPEG of a picture, shrunk if need be to fit a square of `sidePx`, in its own proportions. */
export async function fitWithin(picture: Canvas | Image, sidePx: number): Promise<FileContent> {
  const scale = Math.min(1, sidePx / Math.max(picture.width, picture.height));
  const side = (px: number): number => Math.max(1, Math.round(px * scale));
  const canvas = createCanvas(side(picture.width), side(picture.height));
  const pen = canvas.getContext('2d');
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = 'medium';
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return { extension: 'jpg', content: await canvas.encode('jpeg', 86) };
}
