/** The model's arithmetic. Amounts are cents, and a rate is millionths of a dollar per euro. */
const CUSHION_BPS = 200;

/** To the nearest cent. */
export const percentage = (cents, bps) => Math.round((cents * bps) / 10_000);

function convert(cents, from, to, rate, up) {
  if (from === to) return cents;
  const [times, over] = to === 'USD' ? [BigInt(rate), 1_000_000n] : [1_000_000n, BigInt(rate)];
  const exact = BigInt(cents) * times;
  return Number(exact / over) + Number(up && exact % over > 0n);
}

export const converts = (member, painting) => (member.currency ?? painting.currency) !== painting.currency;

/** What an amount in a painting's currency costs a member. */
export const paid = (member, painting, cents, rate) =>
  convert(cents, painting.currency, member.currency, rate, true);

export const received = (member, painting, cents, rate) =>
  convert(cents, painting.currency, member.currency, rate, false);

export const cushioned = (cost) => cost + percentage(cost, CUSHION_BPS);

/** The middle of the last 2% of the parts traded, at least three; the lower one if there are two. */
export function markOf({ parts, traded, basePrice }) {
  const weight = Math.max(3, Math.ceil((parts * 2) / 100));
  const prices = Array.from({ length: weight }, (_, back) => traded.at(-1 - back) ?? basePrice);
  return prices.toSorted((a, b) => a - b)[Math.floor((weight - 1) / 2)];
}

/** The lowest ask and the highest bid of the day, if there are limits. They leave room for a move of one cent. */
export function bandOf({ resale, openingMark }, bps) {
  if (!resale || bps === 0) return undefined;
  return {
    low: Math.max(1, Math.min(openingMark - 1, Math.ceil((openingMark * (10_000 - bps)) / 10_000))),
    high: Math.max(openingMark + 1, Math.floor((openingMark * (10_000 + bps)) / 10_000)),
  };
}
