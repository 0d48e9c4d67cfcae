import { lockMember } from '#server/members/accounts/members.ts';
import type { Transaction } from '#server/platform/context.ts';
import { newId } from '#server/platform/random.ts';
import { MAX_RULES } from '#shared/alerts/alerts.ts';
import type { paintingAlertRoutes } from '#shared/contract/alerts.ts';
import type { RouteRequest } from '#shared/contract/route.ts';
import { amountIn } from '#shared/contract/wire.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { requireActive } from '../catalogue/life.ts';
import { lockPainting, type PaintingRecord } from '../catalogue/paintings.ts';
import { fireAlerts, isWaiting, recordAlertEvent, updateHasAlerts } from './firing.ts';
import type { AlertRecord } from './tables.ts';

/** Imports may pass `MAX_RULES`, so that none is lost. This is twenty computers' worth. */
const MAX_IMPORTED = 1000;

type Wanted = RouteRequest<(typeof paintingAlertRoutes)['alerts.set']>;
type Imported = RouteRequest<(typeof paintingAlertRoutes)['alerts.import']>;
type Terms = Pick<AlertRecord, 'painting_id' | 'kind' | 'follows' | 'threshold'>;

function termsOf({ id, currency }: PaintingRecord, { kind, follows, threshold }: Wanted): Terms {
  if (kind !== 'above' && kind !== 'below') return { painting_id: id, kind, follows: null, threshold: null };
  if (threshold === undefined) throw new Refusal('alert_needs_threshold');
  return { painting_id: id, kind, follows, threshold: amountIn(currency, threshold).cents };
}

/** Locks the painting and the member. `alike` are those of the member's alerts that have the wanted terms. */
async function prepare(
  tx: Transaction,
  memberId: string,
  wanted: Wanted,
): Promise<{ painting: PaintingRecord; terms: Terms; all: AlertRecord[]; alike: AlertRecord[] }> {
  const painting = await lockPainting(tx, wanted.painting_id);
  await lockMember(tx, memberId);
  const terms = termsOf(painting, wanted);
  const all = await tx.db.selectFrom('alerts').selectAll().where('member_id', '=', memberId).execute();
  const alike = all.filter((each) =>
    (['painting_id', 'kind', 'follows', 'threshold'] as const).every((term) => each[term] === terms[term]),
  );
  return { painting, terms, all, alike };
}

/** Returns its id. One that is already waiting is not set twice. */
export async function setAlert(tx: Transaction, member_id: string, wanted: Wanted): Promise<string> {
  const { painting, terms, all, alike } = await prepare(tx, member_id, wanted);
  requireActive(painting);
  const same = alike.find(({ state }) => state === 'WAITING');
  if (same) return same.id;
  if (all.filter(({ state }) => state === 'WAITING').length >= MAX_RULES)
    throw new Refusal('too_many_alerts', { max: MAX_RULES });
  const id = newId(tx.random);
  await tx.db
    .insertInto('alerts')
    .values({ ...terms, member_id, id, state: 'WAITING', imported: 0, created_at: tx.clock.now() })
    .execute();
  // The refusal rolls the firing back.
  if ((await fireAlerts(tx, painting.id)).includes(id)) throw new Refusal('alert_already_met');
  await updateHasAlerts(tx, painting.id);
  await recordAlertEvent(tx, member_id);
  return id;
}

/** The first trade after `after` to have reached a threshold on the last trade. */
async function firstCrossing(
  { db }: Transaction,
  { painting_id, kind, follows, threshold }: Terms,
  after: number | undefined,
): Promise<{ seq: number; at: number; price: number } | undefined> {
  if (follows !== 'last' || threshold === null || after === undefined) return undefined;
  return db
    .selectFrom('trades')
    .select(['seq', 'at', 'price'])
    .where('painting_id', '=', painting_id)
    .where('seq', '>', after)
    .where('price', kind === 'above' ? '>=' : '<=', threshold)
    .orderBy('seq')
    .limit(1)
    .executeTakeFirst();
}

/** Takes over an alert that a terminal kept: once, however often it is sent and from however many computers. */
export async function importAlert(tx: Transaction, member_id: string, wanted: Imported): Promise<void> {
  const { id, after_trade } = wanted;
  const { painting, terms, all, alike } = await prepare(tx, member_id, wanted);
  if (all.some((each) => each.id === id)) return;
  if (all.filter(({ imported }) => imported).length >= MAX_IMPORTED)
    throw new Refusal('too_many_alerts', { max: MAX_IMPORTED });
  // A twin still waits, or came from another computer and has ended since this one was set.
  const hasTwin = alike.some(
    ({ state, imported, ended_at_trade }) =>
      state === 'WAITING' || (imported === 1 && (ended_at_trade ?? -1) >= (after_trade ?? 0)),
  );
  const crossing = hasTwin ? undefined : await firstCrossing(tx, terms, after_trade);
  await tx.db
    .insertInto('alerts')
    .values({
      ...terms,
      member_id,
      id,
      state: hasTwin || painting.life !== 'active' ? 'GONE' : 'WAITING',
      imported: 1,
      created_at: tx.clock.now(),
      ...(crossing && {
        state: 'FIRED',
        fired_at: crossing.at,
        ended_at_trade: crossing.seq,
        price: crossing.price,
        mail_due: 1,
      }),
    })
    .execute();
  await fireAlerts(tx, painting.id);
  await updateHasAlerts(tx, painting.id);
  await recordAlertEvent(tx, member_id);
}

/** Deletes those of a locked member's alerts that nothing needs any more. */
export async function forgetGone({ db }: Transaction, memberId: string): Promise<void> {
  await db
    .deleteFrom('alerts')
    .where((alert) => alert.and({ member_id: memberId, state: 'GONE', imported: 0, mail_due: 0 }))
    .execute();
}

/** Does nothing to an alert that is no longer waiting. */
export async function removeAlert(tx: Transaction, member_id: string, id: string): Promise<void> {
  const { db } = tx;
  const found = await db
    .selectFrom('alerts')
    .select('painting_id')
    .where((alert) => alert.and({ member_id, id }))
    .executeTakeFirst();
  if (!found) return;
  const painting = await lockPainting(tx, found.painting_id);
  await lockMember(tx, member_id);
  await db
    .updateTable('alerts')
    .set({ state: 'GONE', ended_at_trade: painting.trade_count })
    .where((alert) => alert.and({ member_id, id, state: 'WAITING' }))
    .execute();
  await forgetGone(tx, member_id);
  await updateHasAlerts(tx, painting.id);
  await recordAlertEvent(tx, member_id);
}

/** Ends those that wait on a locked painting whose price will never move again. It locks no member. */
export async function endAlertsOn(tx: Transaction, { id, trade_count }: PaintingRecord): Promise<void> {
  const ended = await tx.db
    .updateTable('alerts')
    .set({ state: 'GONE', ended_at_trade: trade_count })
    .where('painting_id', '=', id)
    .where(isWaiting)
    .returning('member_id')
    .execute();
  for (const { member_id } of ended) await recordAlertEvent(tx, member_id);
  await updateHasAlerts(tx, id);
}

/** Marks fired alerts as read, and takes others off the list. */
export async function acknowledgeAlerts(
  tx: Transaction,
  member_id: string,
  { read, cleared }: { read: readonly string[]; cleared: readonly string[] },
): Promise<void> {
  await lockMember(tx, member_id);
  const fired = tx.db.updateTable('alerts').where((alert) => alert.and({ member_id, state: 'FIRED' }));
  await fired.set({ seen: 1 }).where('id', 'in', read).execute();
  await fired.set({ state: 'GONE' }).where('id', 'in', cleared).execute();
  await forgetGone(tx, member_id);
  await recordAlertEvent(tx, member_id);
}
