import type { Transaction } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events/log.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { writeDecimal } from '#shared/money/decimal.ts';
import { formatMoney } from '#shared/money/format.ts';
import { MAX_CENTS, money, type Money } from '#shared/money/money.ts';
import { symbolOf } from '#shared/parts.ts';
import type { Text } from '#shared/text.ts';
import { HOUR_MS, utcDay } from '#shared/time.ts';
import { requireActive } from './life.ts';
import { followValuations } from './marks.ts';
import { lockPainting, type PaintingRecord } from './paintings.ts';

/** Further than this from the issue price, a part's price was surely taken for the whole work's, or the reverse. */
const MAX_FACTOR = 100;

/** Why a part cannot be worth this much, if it cannot. */
export function implausibility(
  {
    number,
    currency,
    issue_price,
    priced,
  }: Pick<PaintingRecord, 'number' | 'currency' | 'issue_price' | 'priced'>,
  price: number,
): Text | undefined {
  if (!priced || (price * MAX_FACTOR >= issue_price && price <= issue_price * MAX_FACTOR)) return undefined;
  return {
    en: `values a part of ${symbolOf(number)} at ${writeDecimal(price, 2)} ${currency}, against ${writeDecimal(issue_price, 2)} at issue.`,
    fr: `valorise une part de ${symbolOf(number)} à ${formatMoney(money(price, currency), 'fr')}, contre ${formatMoney(money(issue_price, currency), 'fr')} à l’émission.`,
  };
}

async function announce(tx: Transaction, painting_id: string): Promise<void> {
  await followValuations(tx, painting_id);
  await recordEvent(tx, { kind: 'painting', painting_id });
}

/** Records or corrects a locked painting's valuation of one day, and returns the price that the day had. */
export async function recordValuation(
  tx: Transaction,
  { id }: PaintingRecord,
  day: string,
  part_price: number,
): Promise<number | undefined> {
  const before = await tx.db
    .selectFrom('valuations')
    .select('part_price')
    .where('painting_id', '=', id)
    .where('day', '=', day)
    .executeTakeFirst();
  if (before?.part_price === part_price) return part_price;
  await tx.db
    .insertInto('valuations')
    .values({ painting_id: id, day, part_price })
    .onConflict((conflict) => conflict.columns(['painting_id', 'day']).doUpdateSet({ part_price }))
    .execute();
  await announce(tx, id);
  return before?.part_price;
}

/** Checks and records an operator's valuation of one part, and returns the one that it corrects. */
export async function enterValuation(
  tx: Transaction,
  paintingId: string,
  day: string,
  partCents: number,
): Promise<Money | null> {
  // It is already tomorrow somewhere.
  if (day > utcDay(tx.clock.now() + 14 * HOUR_MS))
    throw new OperatorError({ en: `${day} is in the future.`, fr: `Le ${day} est dans le futur.` });
  if (day < '1900') throw new OperatorError({ en: `${day} is before 1900.`, fr: `Le ${day} précède 1900.` });
  const painting = await lockPainting(tx, paintingId);
  requireActive(painting);
  if (partCents < 1)
    throw new OperatorError({
      en: 'A part must be worth at least 0.01.',
      fr: 'Une part doit valoir au moins 0,01.',
    });
  if (partCents * painting.total_parts > MAX_CENTS)
    throw new OperatorError({
      en: 'That is more than a painting can be worth.',
      fr: 'C’est plus qu’un tableau ne peut valoir.',
    });
  const fault = implausibility(painting, partCents);
  if (fault)
    throw new OperatorError({
      en: `That ${fault.en} The value is for the whole painting, and the part price for one part.`,
      fr: `Cela ${fault.fr} La valeur est celle du tableau entier, et le prix d’une part celui d’une seule.`,
    });
  const before = await recordValuation(tx, painting, day, partCents);
  return before === undefined ? null : money(before, painting.currency);
}

/** Returns the price of a part that it gave. */
export async function removeValuation(tx: Transaction, paintingId: string, day: string): Promise<Money> {
  const { number, currency, life } = await lockPainting(tx, paintingId);
  requireActive({ life });
  const removed = await tx.db
    .deleteFrom('valuations')
    .where('painting_id', '=', paintingId)
    .where('day', '=', day)
    .returning('part_price')
    .executeTakeFirst();
  if (!removed)
    throw new OperatorError({
      en: `${symbolOf(number)} has no valuation on ${day}.`,
      fr: `${symbolOf(number)} n’a pas d’estimation au ${day}.`,
    });
  await announce(tx, paintingId);
  return money(removed.part_price, currency);
}
