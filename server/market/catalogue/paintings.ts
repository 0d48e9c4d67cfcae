import type { Insertable, Selectable } from 'kysely';
import { available, ISSUER, platform } from '#server/ledger/accounts.ts';
import { moveParts, post } from '#server/ledger/ledger.ts';
import type { Context, Transaction } from '#server/platform/context.ts';
import { newId } from '#server/platform/random.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { money, type Money } from '#shared/money/money.ts';
import { Market } from '#shared/parts.ts';
import { fixExitTerms } from './exit-terms.ts';
import type { CatalogueTables } from './tables.ts';

export type PaintingRecord = Selectable<CatalogueTables['paintings']>;

export type NewPainting = Omit<
  Insertable<CatalogueTables['paintings']>,
  | 'id'
  | 'number'
  | 'mark'
  | 'base_price'
  | 'marked_by_hand'
  | 'mark_from'
  | 'opening_mark'
  | 'opening_day'
  | 'last_price'
  | 'halt_reason'
  | 'sale_deadline'
  | 'sale_minimum'
  | 'proceeds_held'
  | 'refund_reason'
  | 'offer'
  | 'life'
  | 'life_ended_at'
  | 'trade_count'
  | 'created_at'
>;

/** One of a painting's prices as members get it: zero while it has none. */
export function publicPrice(
  painting: Pick<PaintingRecord, 'priced' | 'currency' | 'mark' | 'issue_price'>,
  which: 'mark' | 'issue_price',
): Money {
  return money(painting.priced ? painting[which] : 0, painting.currency);
}

function known(painting: PaintingRecord | undefined): PaintingRecord {
  if (!painting) throw new Refusal('painting_unknown');
  return painting;
}

export async function findPainting({ db }: Context, id: string): Promise<PaintingRecord> {
  return known(await db.selectFrom('paintings').selectAll().where('id', '=', id).executeTakeFirst());
}

/** Guards a painting's unsold parts, reservations and trades. Take it before any member's lock. */
export async function lockPainting({ db }: Transaction, id: string): Promise<PaintingRecord> {
  return known(
    await db.selectFrom('paintings').selectAll().where('id', '=', id).forNoKeyUpdate().executeTakeFirst(),
  );
}

/** Makes changes to the catalogue wait for each other. Take it before reading what a change depends on. */
export async function lockCatalogue({ db }: Transaction): Promise<void> {
  await db.selectFrom('marketplace').select('id').forNoKeyUpdate().execute();
}

export async function addArtist(
  { db, random }: Context,
  artist: Omit<Insertable<CatalogueTables['artists']>, 'id'>,
): Promise<string> {
  const id = newId(random);
  await db
    .insertInto('artists')
    .values({ ...artist, id })
    .execute();
  return id;
}

/** Adds a painting to the locked catalogue, and issues all its parts to the issuer. */
export async function addPainting(
  tx: Transaction,
  details: NewPainting,
  id = newId(tx.random),
): Promise<PaintingRecord> {
  const { last } = await tx.db
    .selectFrom('paintings')
    .select((row) => row.fn.max<number | null>('number').as('last'))
    .executeTakeFirstOrThrow();
  const painting = await tx.db
    .insertInto('paintings')
    .values({
      ...details,
      id,
      number: (last ?? 0) + 1,
      mark: details.issue_price,
      base_price: details.issue_price,
      created_at: tx.clock.now(),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  if (painting.market !== Market.announced) await fixExitTerms(tx, id);
  await post(tx, {
    reference: id,
    step: 'post',
    kind: 'issue',
    transfers: [moveParts(id, painting.total_parts, platform.issuance, available(ISSUER))],
  });
  return painting;
}
