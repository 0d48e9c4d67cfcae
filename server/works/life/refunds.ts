import { sql } from 'kysely';
import { available, platform, PLATFORM } from '#server/ledger/accounts.ts';
import type { ActivityRecord } from '#server/ledger/activity-table.ts';
import type { NewActivity } from '#server/ledger/activity.ts';
import { postings, type Check } from '#server/ledger/check.ts';
import { balanceOf, moveMoney, moveParts, post, type Transfer } from '#server/ledger/ledger.ts';
import { findPainting, lockPainting, type PaintingRecord } from '#server/market/catalogue/paintings.ts';
import {
  heldPayments,
  membersConcerned,
  primaryPayments,
  type Paid,
} from '#server/market/primary/payments.ts';
import { holdProceeds } from '#server/market/primary/proceeds.ts';
import { requirePrimarySale } from '#server/market/primary/terms.ts';
import { rateNow } from '#server/market/rates/rates.ts';
import { recordMovements } from '#server/market/trading/movements.ts';
import { lockMembers, type Member } from '#server/members/accounts/members.ts';
import { collectDebt } from '#server/money/debts.ts';
import type { Context, Transaction } from '#server/platform/context.ts';
import { enqueue } from '#server/platform/messaging/outbox.ts';
import { startTask, type TaskKind } from '#server/platform/tasks/tasks.ts';
import { moneyText } from '#shared/money/format.ts';
import { money, mulDiv, type Money } from '#shared/money/money.ts';
import { convertIfPossible, type Rate } from '#shared/money/rate.ts';
import { symbolOf } from '#shared/parts.ts';
import { fill, inEachLanguage } from '#shared/text.ts';
import { endLife, retireIssuerParts } from './ending.ts';

const mail = {
  subject: { en: 'The sale of “{work}” is cancelled', fr: 'La vente de «\u00a0{work}\u00a0» est annulée' },
  body: inEachLanguage(() => '{cause}\n\n{outcome}'),
};

const words = {
  failed: {
    en: 'The sale of “{work}” did not reach its minimum by its deadline. Its parts and their certificates are cancelled.',
    fr: 'La vente de «\u00a0{work}\u00a0» n’a pas atteint son minimum à sa date limite. Ses parts et leurs certificats sont annulés.',
  },
  abandoned: {
    en: 'The sale of “{work}” has been abandoned. Its parts and their certificates are cancelled.\n\nReason: {reason}',
    fr: 'La vente de «\u00a0{work}\u00a0» a été abandonnée. Ses parts et leurs certificats sont annulés.\n\nMotif\u00a0: {reason}',
  },
  refunded: {
    en: 'What you paid, {amount} with the fees, is back in your wallet.',
    fr: 'Ce que vous avez payé, soit {amount} frais compris, est de retour dans votre porte-monnaie.',
  },
  repaid: {
    en: 'What you paid, {amount} with the fees, is refunded. It first repays your debt, and any rest is in your wallet.',
    fr: 'Ce que vous avez payé, soit {amount} frais compris, vous est remboursé. Cette somme règle d’abord votre dette, et le reste éventuel est dans votre porte-monnaie.',
  },
  received: {
    en: 'Your parts were given or left to you, so their price goes back to the account that paid it.',
    fr: 'Vos parts vous ont été données ou transmises\u00a0: leur prix retourne au compte qui l’a payé.',
  },
};

type Refunded = Pick<Paid, 'parts' | 'amount' | 'total'> & { readonly reference: string };

/** One member's side of a cancelled sale. It stands from then on: even a chargeback no longer takes parts. */
interface Position {
  readonly painting_id: string;
  readonly member_id: string;
  /** None for somebody who only received parts. */
  readonly purchases: readonly Refunded[];
}

const sumOf = (purchases: readonly Refunded[], figure: 'parts' | 'total'): number =>
  purchases.reduce((sum, purchase) => sum + purchase[figure], 0);

async function positionsIn(context: Context, painting_id: string): Promise<Position[]> {
  const { rows } = await sql<Refunded & { member_id: string }>`
    select member_id, reference, parts, amount, total from ${primaryPayments}
    where painting_id = ${painting_id} and parts > 0 order by reference`.execute(context.db);
  const byBuyer = Map.groupBy(rows, ({ member_id }) => member_id);
  const members = await membersConcerned(context, painting_id);
  return members.map((member_id) => ({ painting_id, member_id, purchases: byBuyer.get(member_id) ?? [] }));
}

/** A member's rows that moved parts of the painting. */
type History = readonly Pick<ActivityRecord, 'seq' | 'kind' | 'reference' | 'parts_change'>[];

function historyOf({ db }: Context, { member_id, painting_id }: Position): Promise<History> {
  return db
    .selectFrom('activity')
    .select(['seq', 'kind', 'reference', 'parts_change'])
    .where('member_id', '=', member_id)
    .where('painting_id', '=', painting_id)
    .where('parts_change', '<>', 0)
    .execute();
}

/**
 * Each purchase is reversed with its own parts. After a gift, what those parts cost depends on the member's cost method,
 * so the parts leave at that cost and the money comes back by itself. Neither way realises a gain.
 */
function rowsOf(
  painting: PaintingRecord,
  { id: member_id, currency }: Member,
  { purchases, parts, history }: Position & { readonly parts: number; readonly history: History },
  rate: Rate | null,
): NewActivity[] {
  const common = { member_id, painting_id: painting.id, rate, note: painting.refund_reason };
  const hasPassedPartsOn = history.some(
    ({ kind, parts_change }) => parts_change < 0 && kind !== 'CHARGEBACK',
  );
  const rows = purchases.map(({ reference, parts: bought, amount, total }): NewActivity => {
    const refund = { ...common, reference, total, wallet_change: total };
    if (hasPassedPartsOn) return { ...refund, kind: 'SALE_CANCELLED' };
    return {
      ...refund,
      kind: 'PURCHASE_REFUND',
      reverses: history.find((row) => row.kind === 'PURCHASE' && row.reference === reference)?.seq ?? null,
      parts_change: -bought,
      part_price: amount / bought,
      listing_currency: painting.currency,
    };
  });
  const left = hasPassedPartsOn ? parts : parts - sumOf(purchases, 'parts');
  if (left === 0) return rows;
  const value =
    hasPassedPartsOn && purchases.length > 0
      ? mulDiv(sumOf(purchases, 'total'), left, sumOf(purchases, 'parts'))
      : convertIfPossible(money(painting.mark * left, painting.currency), currency, rate).cents;
  return [...rows, { ...common, kind: 'SALE_CANCELLED', total: value, parts_change: -left }];
}

function tell(tx: Transaction, painting: PaintingRecord, member: Member, refund: Money): Promise<void> {
  const [work, reason] = [{ en: painting.title_en, fr: painting.title_fr }, painting.refund_reason];
  const cause = reason === null ? fill(words.failed, { work }) : fill(words.abandoned, { work, reason });
  const outcome = fill(words[refund.cents === 0 ? 'received' : member.owed > 0 ? 'repaid' : 'refunded'], {
    amount: moneyText(refund),
  });
  const params = { work, cause, outcome };
  return enqueue(tx, member.language, { channel: 'email', to: member.email, ...mail, params });
}

/** Gives each buyer back what they paid, whoever holds the parts by now, and retires those parts. */
export const saleRefund: TaskKind<Position> = {
  name: 'sale refund',
  async apply(tx, items, { reference, position }) {
    const ids = items.map(({ member_id }) => member_id);
    const painting = await findPainting(tx, items[0]?.painting_id ?? '');
    const memberOf = await lockMembers(tx, ids);
    const rate = await rateNow(tx);
    const transfers: Transfer[] = [];
    const rows: NewActivity[] = [];
    for (const item of items) {
      const member = memberOf(item.member_id);
      const { available: parts } = await balanceOf(tx, member.id, painting.id);
      const own = { ...item, parts, history: await historyOf(tx, item) };
      const refund = money(sumOf(own.purchases, 'total'), member.currency);
      transfers.push(
        moveMoney(refund, platform.heldProceeds, available(member.id)),
        moveParts(painting.id, own.parts, available(member.id), platform.retired),
      );
      rows.push(...rowsOf(painting, member, own, rate));
      await recordMovements(tx, [
        { reference, member_id: member.id, painting_id: painting.id, parts: -own.parts },
      ]);
      if (!tx.replaying) await tell(tx, painting, member, refund);
    }
    await post(tx, { reference, step: `buyers:${position}`, kind: 'sale-refund', transfers, rows });
    for (const { id, owed } of ids.map(memberOf)) if (owed > 0) await collectDebt(tx, id);
  },
};

/** That of the task `saleRefund`. A sale is refunded only once. */
export function refundReference({ number }: Pick<PaintingRecord, 'number'>): string {
  return `RFD-${symbolOf(number)}`;
}

/**
 * Cancels a primary sale for good; the task `saleRefund` then refunds it. `reason` is the operator's, or null for a
 * sale that missed its minimum.
 */
export async function cancelSale(tx: Transaction, paintingId: string, reason: string | null): Promise<void> {
  requirePrimarySale(await lockPainting(tx, paintingId));
  const painting = await endLife(tx, paintingId, 'refunded');
  await tx.db.updateTable('paintings').set({ refund_reason: reason }).where('id', '=', paintingId).execute();
  await holdProceeds(tx, painting);
  const reference = refundReference(painting);
  const unsold = await retireIssuerParts(tx, paintingId);
  if (unsold.amount > 0)
    await post(tx, { reference, step: 'post', kind: 'sale-refund', transfers: [unsold] });
  await startTask(tx, saleRefund, reference, await positionsIn(tx, paintingId));
}

export const refundChecks: readonly Check[] = [
  {
    name: {
      en: 'What is held for buyers is what they paid, less their refunds',
      fr: 'Les sommes gardées pour les acheteurs égalent leurs paiements, moins leurs remboursements',
    },
    recorded: sql`
      select payments.currency as subject, total as amount from ${heldPayments}
      union all select currency, -wallet_change from activity join members on members.id = member_id
      where kind in ('PURCHASE_REFUND', 'SALE_CANCELLED')`,
    expected: sql`
      select asset as subject, amount from ${postings} where owner = ${PLATFORM} and book = ${platform.heldProceeds.book}`,
  },
];
