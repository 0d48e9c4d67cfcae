import { createCanvas, loadImage } from '@napi-rs/canvas';
import { imageSize } from 'image-size';
import jsQR from 'jsqr';
import { FILE_LIMITS } from '#shared/certificates/limits.ts';
import { findCode, verifyCode, type Statement } from '#shared/certificates/statement.ts';
import { isRefusal, Refusal } from '#shared/failures/failure.ts';
import type { VerifiedCertificate } from '#shared/ipc/certificates.ts';
import { languages } from '#shared/text.ts';
import { sha256 } from '../storage/files.ts';
import { looks, renderCertificate } from './editions.ts';
import { inkOf, sameInk, type Mark } from './reading/ink.ts';
import { readPage } from './reading/page.ts';
import { UnexpectedPdf } from './reading/syntax.ts';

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

/** Nothing if the file is not written as a certificate is. Its only picture is its painting. */
function shownBy(pdf: Buffer): { ink: Mark[]; picture: Buffer | undefined } | undefined {
  try {
    const page = readPage(pdf);
    const [image] = Object.values(page.Resources.XObject);
    return { ink: inkOf(page), picture: image && Buffer.from(image.$stream, 'latin1') };
  } catch (error) {
    // A damaged font points outside itself.
    if (error instanceof UnexpectedPdf || error instanceof RangeError) return undefined;
    throw error;
  }
}

/** Whether the page shows what some edition draws from the signed statement. */
async function isIntact(pdf: Buffer, code: string, statement: Statement): Promise<boolean> {
  const shown = shownBy(pdf);
  if (!shown || (shown.picture ? sha256(shown.picture) : null) !== statement.picture) return false;
  for (const edition of looks) {
    for (const language of languages) {
      const model = await renderCertificate(code, language, shown.picture, edition);
      if (sameInk(shown.ink, inkOf(readPage(Buffer.from(model.pdf))))) return true;
    }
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
