import { available, ISSUER, platform } from '#server/ledger/accounts.ts';
import { balanceOf, moveParts, post } from '#server/ledger/ledger.ts';
import type { PaintingRecord } from '#server/market/catalogue/paintings.ts';
import type { Context, Transaction } from '#server/platform/context.ts';
import { BadRow } from '#server/platform/spreadsheets/problem.ts';
import { writeDecimal } from '#shared/money/decimal.ts';
import { formatMoney } from '#shared/money/format.ts';
import { isoCode, MAX_CENTS, money } from '#shared/money/money.ts';
import { counted } from '#shared/office/counted.ts';
import { partsOfPainting } from '#shared/parts.ts';
import type { Text } from '#shared/text.ts';
import { sameSize } from './matching.ts';
import type { PaintingRow } from './painting-rows.ts';

export type Terms = Pick<PaintingRecord, 'total_parts' | 'issue_price' | 'priced' | 'currency'>;

/** The database needs a price. Nobody sees this one, and nothing is sold at it. */
const PLACEHOLDER_CENTS = 1;
export const DEFAULT_CURRENCY = 'EURO';
/** Leaves a thousandfold room for prices to rise and for values to be added up. */
const MAX_VALUE_CENTS = (MAX_CENTS + 1) / 1000;

export function describeTerms({ total_parts, issue_price, currency }: Omit<Terms, 'priced'>): Text {
  const parts = counted(total_parts, { en: 'part', fr: 'part' });
  return {
    en: `${parts.en} at ${writeDecimal(issue_price, 2)} ${isoCode(currency)}`,
    fr: `${parts.fr} à ${formatMoney(money(issue_price, currency), 'fr')}`,
  };
}

export function sameTerms(first: Terms, second: Terms): boolean {
  return (
    first.total_parts === second.total_parts &&
    first.issue_price === second.issue_price &&
    first.priced === second.priced &&
    first.currency === second.currency
  );
}

export function checkValue(terms: Omit<Terms, 'priced'>): void {
  if (terms.total_parts * terms.issue_price > MAX_VALUE_CENTS) {
    throw new BadRow(null, {
      en: `${describeTerms(terms).en} come to more than the limit of ${(MAX_VALUE_CENTS / 100).toLocaleString('en')}. Check the unit, and that the price is that of one part.`,
      fr: `${describeTerms(terms).fr} dépassent la limite de ${(MAX_VALUE_CENTS / 100).toLocaleString('fr')}. Vérifiez l’unité, et que le prix est celui d’une part.`,
    });
  }
}

/** The terms that a row asks for. The default currency is for new paintings only. */
export function termsOf(row: PaintingRow, stored: PaintingRecord | undefined): Terms {
  const terms: Terms = {
    total_parts:
      row.parts ??
      (stored && sameSize(row, stored) ? stored.total_parts : partsOfPainting(row.widthUm, row.heightUm)),
    issue_price: row.cents ?? stored?.issue_price ?? PLACEHOLDER_CENTS,
    priced: row.cents === undefined ? (stored?.priced ?? 0) : 1,
    currency: row.currency ?? stored?.currency ?? DEFAULT_CURRENCY,
  };
  if (terms.total_parts === 0)
    throw new BadRow(null, {
      en: 'the painting is too small to hold one part. Check its unit.',
      fr: 'le tableau est trop petit pour contenir une part. Vérifiez son unité.',
    });
  checkValue(terms);
  return terms;
}

/** Whether anyone holds, or has reserved, a part of a painting. */
export async function isTaken(context: Context, painting: PaintingRecord): Promise<boolean> {
  return (
    painting.trade_count > 0 ||
    (await balanceOf(context, ISSUER, painting.id)).available !== painting.total_parts
  );
}

/** Issues or withdraws the difference by a new entry, since the ledger is never rewritten. */
export async function reissue(
  tx: Transaction,
  { id, total_parts }: PaintingRecord,
  parts: number,
): Promise<void> {
  const entries = await tx.db.selectFrom('ledger_entries').select('id').where('reference', '=', id).execute();
  const transfer =
    parts > total_parts
      ? moveParts(id, parts - total_parts, platform.issuance, available(ISSUER))
      : moveParts(id, total_parts - parts, available(ISSUER), platform.issuance);
  await post(tx, { reference: id, step: `reissue:${entries.length}`, kind: 'issue', transfers: [transfer] });
}
