import { createCanvas, loadImage } from '@napi-rs/canvas';
import jsQR from 'jsqr';

/** The text of the QR code in a picture, or '' if a scanner finds none. */
export async function scan(picture: Buffer) {
  const image = await loadImage(picture);
  const canvas = createCanvas(image.width, image.height).getContext('2d');
  canvas.drawImage(image, 0, 0);
  return (
    jsQR(canvas.getImageData(0, 0, image.width, image.height).data, image.width, image.height)?.data ?? ''
  );
}
