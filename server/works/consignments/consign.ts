import { sql } from 'kysely';
import { lockCatalogue, lockPainting, type PaintingRecord } from '#server/market/catalogue/paintings.ts';
import { consignmentOf, shareWithConsignor } from '#server/market/consignments/earnings.ts';
import type { Consignment, LineRecord } from '#server/market/consignments/tables.ts';
import { heldPayments } from '#server/market/primary/payments.ts';
import { gatherTakings } from '#server/money/consignors/takings.ts';
import type { Context, Transaction } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { moneyText } from '#shared/money/format.ts';
import { money } from '#shared/money/money.ts';
import { symbolOf } from '#shared/parts.ts';
import { fill } from '#shared/text.ts';

/** All that the issuer's account ever gained or lost: `painting_id`, `kind`, and signed `parts` and `gross`. */
export const issuerEarnings = sql`(
  select painting_id, 'earlier sales' as kind, parts, price * parts as gross from trades where seller_id is null
  union all select painting_id, 'earlier sales', -parts, -amount from ${heldPayments}
  union all select painting_id, 'earlier sales', -chargebacks.parts,
    -((2 * amount * chargebacks.parts + purchases.parts) / (2 * purchases.parts))
  from chargebacks join purchases on reference = purchase
  union all select painting_id, 'earlier dividends', 0, issuer_amount from dividends
  where reference not in (select dividend from dividend_reversals)
  union all select painting_id, 'earlier sales', issuer_parts, issuer_amount from settlements where life = 'sold'
  union all select painting_id, 'painting lost', 0, issuer_amount from settlements where life = 'lost'
) as earnings`;

export type Totals = Pick<LineRecord, 'parts' | 'gross' | 'commission'>;

const total = (column: keyof Totals) => sql<number>`coalesce(sum(${sql.ref(column)}), 0)`.as(column);
const totalColumns = [total('parts'), total('gross'), total('commission')];

/** What a painting has earned for its present consignor: the lines of earlier ones cancel out. */
function totalsOf({ db }: Context, paintingId: string): Promise<Totals> {
  return db
    .selectFrom('consignor_lines')
    .select(totalColumns)
    .where('painting_id', '=', paintingId)
    .executeTakeFirstOrThrow();
}

type Consigned = Totals &
  Pick<PaintingRecord, 'number' | 'title_en' | 'title_fr' | 'currency'> & { commission_bps: number };

/** A consignor's paintings, with what each has earned. */
export function consignedBy({ db }: Context, consignorId: string): Promise<Consigned[]> {
  const described = ['number', 'title_en', 'title_fr', 'paintings.currency', 'commission_bps'] as const;
  return db
    .selectFrom('consignments')
    .innerJoin('paintings', 'paintings.id', 'consignments.painting_id')
    .leftJoin('consignor_lines', 'consignor_lines.painting_id', 'paintings.id')
    .select(described)
    .select(totalColumns)
    .where('consignments.consignor_id', '=', consignorId)
    .groupBy(described)
    .orderBy('number')
    .execute();
}

async function cancelEarnings(tx: Transaction, { id, currency }: PaintingRecord): Promise<Totals> {
  const totals = await totalsOf(tx, id);
  const [parts, gross, commission] = [-totals.parts, -totals.gross, -totals.commission];
  await shareWithConsignor(tx, id, {
    kind: 'cancelled',
    reference: null,
    currency,
    parts,
    gross,
    commission,
  });
  return totals;
}

/** The consignor gives back all that the painting earned them, which they must not have been paid. */
async function endConsignment(
  tx: Transaction,
  painting: PaintingRecord,
  ended: Consignment,
): Promise<Totals> {
  const totals = await cancelEarnings(tx, painting);
  await gatherTakings(tx, ended.consignor_id, painting.currency);
  const { overpaid } = await tx.db
    .deleteFrom('consignments')
    .where('painting_id', '=', painting.id)
    .returning('overpaid')
    .executeTakeFirstOrThrow();
  if (overpaid === 0) return totals;
  throw new OperatorError(
    fill(
      {
        en: '{painting} stays with {consignor}: {amount} of what it earned has been paid to them, or is in a pending payout.',
        fr: '{painting} reste à {consignor} : {amount} de ses recettes lui ont été versés, ou sont dans un versement en attente.',
      },
      {
        painting: symbolOf(painting.number),
        consignor: ended.consignor_id,
        amount: moneyText(money(overpaid, painting.currency)),
      },
    ),
  );
}

/**
 * Says whose a painting is, and at what commission. The terms hold for all that it ever earned, so this also corrects
 * earlier ones. Gives what it has earned so far under the new terms.
 */
export async function consign(tx: Transaction, terms: Omit<Consignment, 'overpaid'>): Promise<Totals> {
  await lockCatalogue(tx);
  const painting = await lockPainting(tx, terms.painting_id);
  const earlier = await consignmentOf(tx, painting.id);
  if (earlier?.consignor_id === terms.consignor_id) {
    if (earlier.commission_bps === terms.commission_bps) return totalsOf(tx, painting.id);
    await cancelEarnings(tx, painting);
  } else if (earlier) await endConsignment(tx, painting, earlier);
  await tx.db
    .insertInto('consignments')
    .values({ ...terms, overpaid: 0 })
    .onConflict((conflict) =>
      conflict.column('painting_id').doUpdateSet({ commission_bps: terms.commission_bps }),
    )
    .execute();

  const { rows } = await sql<Pick<LineRecord, 'kind' | 'parts' | 'gross'>>`
    select kind, sum(parts) as parts, sum(gross) as gross from ${issuerEarnings}
    where painting_id = ${painting.id} group by kind order by kind desc`.execute(tx.db);
  for (const row of rows) {
    const earning = { ...row, reference: null, currency: painting.currency };
    await shareWithConsignor(
      tx,
      painting.id,
      row.kind === 'earlier sales' ? earning : { ...earning, commission: 0 },
    );
  }
  return totalsOf(tx, painting.id);
}

/** Makes a painting the house's own again, with all that it earned. Gives what its consignor loses. */
export async function unconsign(tx: Transaction, paintingId: string): Promise<Consignment & Totals> {
  await lockCatalogue(tx);
  const painting = await lockPainting(tx, paintingId);
  const consignment = await consignmentOf(tx, paintingId);
  if (consignment) return { ...consignment, ...(await endConsignment(tx, painting, consignment)) };
  const symbol = symbolOf(painting.number);
  throw new OperatorError({ en: `${symbol} has no consignor.`, fr: `${symbol} n’a pas de déposant.` });
}
