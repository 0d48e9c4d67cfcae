import { available, held } from '#server/ledger/accounts.ts';
import { moveParts, post } from '#server/ledger/ledger.ts';
import { lockMember } from '#server/members/accounts/members.ts';
import { transact, type Context, type Transaction } from '#server/platform/context.ts';
import { findPainting, lockPainting } from '../catalogue/paintings.ts';
import { announce } from './news.ts';
import type { GiftRecord } from './tables.ts';

type Unaccepted = 'DECLINED' | 'CANCELLED' | 'EXPIRED';

function pendingGifts({ db }: Context) {
  return db.selectFrom('gifts').selectAll().where('state', '=', 'PENDING');
}

/** Locks the gift's painting, and reads it again. */
export async function lockGift(tx: Transaction, { id, painting_id }: GiftRecord): Promise<GiftRecord> {
  await lockPainting(tx, painting_id);
  return tx.db.selectFrom('gifts').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}

/** Frees the parts of a pending gift, whose painting is locked. */
export async function releaseGift(
  tx: Transaction,
  { id, reference, painting_id, parts, giver_id }: GiftRecord,
  state: Unaccepted,
  recipient_id: string | null = null,
): Promise<GiftRecord> {
  const giver = await lockMember(tx, giver_id);
  await post(tx, {
    reference,
    step: 'close',
    kind: 'gift-release',
    transfers: [moveParts(painting_id, parts, held(giver_id), available(giver_id))],
  });
  const closed = await tx.db
    .updateTable('gifts')
    .set({ state, recipient_id, closed_at: tx.clock.now() })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
  await announce(tx, closed, giver, await findPainting(tx, painting_id));
  return closed;
}

/** Cancels the pending gifts of a locked painting: all of them, or one giver's. */
export async function cancelGiftsIn(tx: Transaction, paintingId: string, giverId?: string): Promise<void> {
  const all = pendingGifts(tx).where('painting_id', '=', paintingId).orderBy('giver_id');
  for (const gift of await (giverId ? all.where('giver_id', '=', giverId) : all).execute())
    await releaseGift(tx, gift, 'CANCELLED');
}

async function releaseEach(context: Context, gifts: readonly GiftRecord[], state: Unaccepted): Promise<void> {
  for (const found of gifts) {
    await transact(context, async (tx) => {
      const gift = await lockGift(tx, found);
      if (gift.state === 'PENDING') await releaseGift(tx, gift, state);
    });
  }
}

/** Those made to the member are left to expire, so that their givers learn nothing of the account. */
export async function cancelGiftsOf(context: Context, memberId: string): Promise<void> {
  await releaseEach(
    context,
    await pendingGifts(context).where('giver_id', '=', memberId).execute(),
    'CANCELLED',
  );
}

export async function expireGifts(context: Context): Promise<void> {
  const due = await pendingGifts(context).where('expires_at', '<=', context.clock.now()).execute();
  await releaseEach(context, due, 'EXPIRED');
}
