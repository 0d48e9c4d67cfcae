import { available, held } from '#server/ledger/accounts.ts';
import { pay, post } from '#server/ledger/ledger.ts';
import type { Member } from '#server/members/accounts/members.ts';
import type { Transaction } from '#server/platform/context.ts';
import { money } from '#shared/money/money.ts';
import { convertIfPossible } from '#shared/money/rate.ts';
import type { PaintingRecord } from '../catalogue/paintings.ts';
import { rateNow } from '../rates/rates.ts';
import type { OrderRecord } from './tables.ts';

/** Gives a closing bid's unspent funds back at today's rate. Returns the bid without them, for the caller to save. */
export async function returnFunds(
  tx: Transaction,
  painting: PaintingRecord,
  member: Member,
  bid: OrderRecord,
): Promise<OrderRecord> {
  if (bid.funds === 0) return bid;
  const { reference } = bid;
  const funds = money(bid.funds, painting.currency);
  const rate = member.currency === funds.currency ? null : await rateNow(tx);
  const returned = convertIfPossible(funds, member.currency, rate);
  const gain = returned.cents - bid.cost;
  const difference = { member_id: member.id, total: Math.abs(gain), wallet_change: gain, rate };
  await post(tx, {
    reference,
    step: 'close',
    kind: 'release',
    transfers: pay(funds, held(member.id), [[returned, available(member.id)]]),
    rows: gain === 0 ? [] : [{ kind: 'EXCHANGE', ...difference }],
  });
  return { ...bid, funds: 0, cost: 0 };
}
