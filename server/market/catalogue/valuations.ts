import type { Context, Transaction } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events/log.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { writeDecimal } from '#shared/money/decimal.ts';
import { formatMoney } from '#shared/money/format.ts';
import { isoCode, MAX_CENTS, money, type Money } from '#shared/money/money.ts';
import { symbolOf } from '#shared/parts.ts';
import type { Text } from '#shared/text.ts';
import { HOUR_MS, utcDay } from '#shared/time.ts';
import { requireActive } from './life.ts';
import { followValuations } from './marks.ts';
import { lockPainting, type PaintingRecord } from './paintings.ts';
import type { Appraisal } from './tables.ts';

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
    en: `values a part of ${symbolOf(number)} at ${writeDecimal(price, 2)} ${isoCode(currency)}, against ${writeDecimal(issue_price, 2)} at issue.`,
    fr: `valorise une part de ${symbolOf(number)} à ${formatMoney(money(price, currency), 'fr')}, contre ${formatMoney(money(issue_price, currency), 'fr')} à l’émission.`,
  };
}

async function announce(tx: Transaction, painting_id: string): Promise<void> {
  await followValuations(tx, painting_id);
  await recordEvent(tx, { kind: 'painting', painting_id });
}

export type Valuation = Appraisal & { readonly day: string; readonly part_price: number };

export const noAppraisal: Appraisal = { appraiser: '', method_en: '', method_fr: '', document: null };

export function findValuation(
  { db }: Context,
  paintingId: string,
  day: string,
): Promise<Valuation | undefined> {
  return db
    .selectFrom('valuations')
    .select(['day', 'part_price', 'appraiser', 'method_en', 'method_fr', 'document'])
    .where('painting_id', '=', paintingId)
    .where('day', '=', day)
    .executeTakeFirst();
}

/** What was once published stays in the dossier, as history. */
function keepFormer(
  tx: Transaction,
  { id, total_parts, currency }: PaintingRecord,
  valuation: Valuation,
  why: { corrected: 0 | 1; reason: string },
): Promise<unknown> {
  return tx.db
    .insertInto('former_valuations')
    .values({ ...valuation, painting_id: id, total_parts, currency, ...why, at: tx.clock.now() })
    .execute();
}

/** Records or corrects a locked painting's valuation of one day, and returns the price that the day had. */
export async function recordValuation(
  tx: Transaction,
  painting: PaintingRecord,
  valuation: Valuation,
  reason = '',
): Promise<number | undefined> {
  const before = await findValuation(tx, painting.id, valuation.day);
  if (before) {
    const changed = (Object.keys(before) as (keyof Valuation)[]).filter(
      (key) => before[key] !== valuation[key],
    );
    if (changed.length === 0) return before.part_price;
    // Filling in a blank corrects nothing.
    if (changed.some((key) => before[key])) await keepFormer(tx, painting, before, { corrected: 1, reason });
  }
  await tx.db
    .insertInto('valuations')
    .values({ ...valuation, painting_id: painting.id })
    .onConflict((conflict) => conflict.columns(['painting_id', 'day']).doUpdateSet(valuation))
    .execute();
  await announce(tx, painting.id);
  return before?.part_price;
}

/** Checks and records an operator's valuation of one part, and returns the one that it corrects. */
export async function enterValuation(
  tx: Transaction,
  paintingId: string,
  valuation: Valuation,
  reason = '',
): Promise<Money | null> {
  const { day, part_price: partCents } = valuation;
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
  const before = await recordValuation(tx, painting, valuation, reason);
  return before === undefined ? null : money(before, painting.currency);
}

/** Returns the price of a part that it gave. */
export async function removeValuation(
  tx: Transaction,
  paintingId: string,
  day: string,
  reason = '',
): Promise<Money> {
  const painting = await lockPainting(tx, paintingId);
  const { number, currency } = painting;
  requireActive(painting);
  const removed = await findValuation(tx, paintingId, day);
  if (!removed)
    throw new OperatorError({
      en: `${symbolOf(number)} has no valuation on ${day}.`,
      fr: `${symbolOf(number)} n’a pas d’estimation au ${day}.`,
    });
  await keepFormer(tx, painting, removed, { corrected: 0, reason });
  await tx.db.deleteFrom('valuations').where('painting_id', '=', paintingId).where('day', '=', day).execute();
  await announce(tx, paintingId);
  return money(removed.part_price, currency);
}
