import { available, consignorOwner, platform } from '#server/ledger/accounts.ts';
import { balanceOf, post, type Transfer } from '#server/ledger/ledger.ts';
import type { Context, Transaction } from '#server/platform/context.ts';
import { mulDiv } from '#shared/money/money.ts';
import type { Consignment, LineRecord } from './tables.ts';

/** Each painting's takings have an account of their own, under its lock, so trades in two paintings share no row. */
export function takingsOwner({ consignor_id, painting_id }: Consignment): string {
  return `${consignorOwner(consignor_id)}:${painting_id}`;
}

export function consignmentOf({ db }: Context, paintingId: string): Promise<Consignment | undefined> {
  return db.selectFrom('consignments').selectAll().where('painting_id', '=', paintingId).executeTakeFirst();
}

export async function setOverpaid(
  { db }: Transaction,
  { painting_id }: Consignment,
  overpaid: number,
): Promise<void> {
  await db.updateTable('consignments').set({ overpaid }).where('painting_id', '=', painting_id).execute();
}

/** Adds a line to a statement, and gives its id. */
export async function addLine({ db, clock }: Transaction, line: Omit<LineRecord, 'at'>): Promise<number> {
  const { id } = await db
    .insertInto('consignor_lines')
    .values({ ...line, at: clock.now() })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

async function lockAvailable({ db }: Transaction, owner: string, asset: string): Promise<number> {
  const balance = await db
    .selectFrom('balances')
    .select('available')
    .where('owner', '=', owner)
    .where('asset', '=', asset)
    .forNoKeyUpdate()
    .executeTakeFirst();
  return balance?.available ?? 0;
}

/** What the issuer's account gained in a painting, or lost if negative, in the listing currency. */
export interface Earning extends Pick<LineRecord, 'kind' | 'reference' | 'currency' | 'parts' | 'gross'> {
  /** By default, the consignment's share of `gross`. */
  readonly commission?: number;
}

/**
 * The one place where money becomes a consignor's, or stops being theirs: call it whenever the issuer's account gains
 * or loses in a locked painting. Without a consignor it does nothing, and the money is the house's. Only what is
 * `available` in the takings is ever paid out.
 */
export async function shareWithConsignor(
  tx: Transaction,
  paintingId: string,
  earning: Earning,
): Promise<void> {
  const consignment = await consignmentOf(tx, paintingId);
  if (!consignment) return;
  const { consignor_id, commission_bps, overpaid } = consignment;
  const { currency, gross, commission = mulDiv(gross, commission_bps, 10_000) } = earning;
  if (gross === 0 && commission === 0) return;
  const line = await addLine(tx, { ...earning, commission, consignor_id, painting_id: paintingId });

  const owner = takingsOwner(consignment);
  const due = gross - commission - overpaid;
  const toTakings = due >= 0 ? due : Math.max(due, -(await balanceOf(tx, owner, currency)).available);
  const own = consignorOwner(consignor_id);
  // Only a loss that the takings cannot cover touches the account that the consignor's paintings share.
  const isUncovered = gross < commission && toTakings > due;
  const fromOwn = isUncovered ? Math.min(toTakings - due, await lockAvailable(tx, own, currency)) : 0;
  const uncovered = toTakings - due - fromOwn;
  if (uncovered !== overpaid) await setOverpaid(tx, consignment, uncovered);

  const shares = [
    [toTakings, available(owner)],
    [-fromOwn, available(own)],
    [commission, platform.commissions],
  ] as const;
  const transfers = shares
    .filter(([cents]) => cents !== 0)
    .map(([cents, account]): Transfer => {
      const [from, to] = cents > 0 ? [platform.consigned, account] : [account, platform.consigned];
      return { asset: currency, amount: Math.abs(cents), from, to };
    });
  if (transfers.length > 0)
    await post(tx, { reference: paintingId, step: `consignment:${line}`, kind: 'consignment', transfers });
}
