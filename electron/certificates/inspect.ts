import { createCanvas, loadImage } from '@napi-rs/canvas';
import { imageSize } from 'image-size';
import jsQR from 'jsqr';
import { FILE_LIMITS } from '#shared/certificates/limits.ts';
import { findCode, verifyCode, type Statement } from '#shared/certificates/statement.ts';
import { isRefusal, Refusal } from '#shared/failures/failure.ts';
import type { VerifiedCertificate } from '#shared/ipc/certificates.ts';
import { languages } from '#shared/text.ts';
import { sha256 } from '../storage/files.ts';
import { renderCertificate } from './layout.ts';

/** The longest side at which a picture is searched. Which one works depends on how much of it the code fills. */
const SEARCH_SIDES_PX = [1200, 2400, 3600];
const MAX_ENLARGEMENT = 3;

async function scan(file: Buffer): Promise<string> {
  const { width, height, type = '' } = imageSize(file);
  if (!['jpg', 'png', 'webp'].includes(type)) return '';
  if (width * height > FILE_LIMITS.megapixels * 1e6) throw new Refusal('certificate_too_large', FILE_LIMITS);
  const picture = await loadImage(file);
  const longest = Math.max(width, height);
  for (const scale of new Set(SEARCH_SIDES_PX.map((side) => Math.min(MAX_ENLARGEMENT, side / longest)))) {
    const canvas = createCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
    const pen = canvas.getContext('2d');
    pen.fillStyle = '#fff';
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
    const { data } = pen.getImageData(0, 0, canvas.width, canvas.height);
    const found = jsQR(data, canvas.width, canvas.height, { inversionAttempts: 'dontInvert' });
    if (found?.data) return found.data;
  }
  return '';
}

/** The only JPEG of a certificate is its painting. */
function pictureIn(pdf: Buffer): Buffer | undefined {
  const start = pdf.indexOf('stream\n\xff\xd8', 0, 'latin1');
  return start < 0 ? undefined : pdf.subarray(start + 'stream\n'.length, pdf.indexOf('\nendstream', start));
}

async function isIntact(pdf: Buffer, code: string, statement: Statement): Promise<boolean> {
  const picture = statement.picture === null ? undefined : pictureIn(pdf);
  if ((picture ? sha256(picture) : null) !== statement.picture) return false;
  for (const language of languages) {
    if (pdf.equals((await renderCertificate(code, language, picture)).pdf)) return true;
  }
  return false;
}

/** Verifies a PDF, or a picture of a QR code, against one marketplace's key. */
export async function inspectFile(
  bytes: Uint8Array,
  marketplaceId: string,
  key: string,
): Promise<VerifiedCertificate> {
  const file = Buffer.from(bytes);
  const isPdf = file.subarray(0, 1024).includes('%PDF-');
  const text = isPdf
    ? file.toString('latin1')
    : await scan(file).catch((error: unknown) => {
        throw isRefusal(error) ? error : new Refusal('not_a_certificate');
      });
  const code = findCode(text);
  const statement = await verifyCode(code, marketplaceId, key);
  if (!isPdf) return { code, statement, page: 'unseen' };
  return { code, statement, page: (await isIntact(file, code, statement)) ? 'intact' : 'changed' };
}
