import { createCanvas } from '@napi-rs/canvas';
import { readFile, storeFile } from '#server/platform/files/files.ts';
import { CODE_PREFIX, readCode, signedText } from '#shared/certificates/statement.ts';

/** A new member buys 21 parts of a new painting, whose picture is 3 wide by 2 high. */
export async function purchaseWithPicture(market, { painting = {}, member = {}, order = {} } = {}) {
  const canvas = createCanvas(600, 400);
  const pen = canvas.getContext('2d');
  for (const [index, colour] of ['#27476e', '#c9a45c', '#9c2f24'].entries()) {
    pen.fillStyle = colour;
    pen.fillRect(index * 150, index * 90, 600, 400);
  }
  const cover = await storeFile(market.context, { extension: 'png', content: canvas.toBuffer('image/png') });
  const work = await market.addPainting({ cover, ...painting });
  const buyer = await market.addMember(member);
  const { reference_id } = await buyer.buy(work.id, 21, order);
  return { work, buyer, reference_id };
}

export async function certificateOf(market, details = {}) {
  const { buyer, reference_id } = await purchaseWithPicture(market, details);
  const { code } = await buyer.call('certificate.issue', { reference_id });
  const { id, certificate_key: key } = await market.call('marketplace.info');
  const picture = await readFile(market.context, `files/${readCode(code).picture}.jpg`);
  return { code, id, key, picture, reference_id };
}

/** A well-formed code that says something else under the same signature. */
export function forge(code, changes) {
  return `${CODE_PREFIX}${signedText({ ...readCode(code), ...changes })}.${code.split('.').at(-1)}`;
}
