import { latestCode } from './api.ts';

/** Asks for a gift's code, and gives the input that confirms it. */
export async function giftWithCode({ url }, giver, order) {
  await giver.call('gifts.code', order);
  return { ...order, code: await latestCode(url, giver.phone) };
}

/** Offers parts, and gives the input that names the gift. */
export async function give(market, giver, painting, total_part, to, more = {}) {
  const order = { painting_id: painting.id, total_part, to, ...more };
  const { reference_id } = await giver.call('gifts.give', await giftWithCode(market, giver, order));
  return { reference_id };
}
