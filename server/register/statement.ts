import { sql } from 'kysely';
import type { Member } from '#server/members/accounts/members.ts';
import { fullName } from '#server/members/identity/names.ts';
import { readSnapshot, type Context } from '#server/platform/context.ts';
import { readIdentity } from '#server/platform/marketplace.ts';
import { readSettings } from '#server/platform/settings.ts';
import { certificateKey } from '#server/works/certificates/signing.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { isoCode } from '#shared/money/money.ts';
import { symbolOf } from '#shared/parts.ts';
import { statements, type Holding } from '#shared/register/statement.ts';
import { HOUR_MS } from '#shared/time.ts';
import { holderOf } from './holders.ts';
import { openLog } from './log.ts';
import { dueSeals, endOfYear } from './occasions.ts';
import { signerOf } from './signer.ts';
import type { Log } from './tables.ts';

/** How far ahead another node's clock may be, which dates a trade after a year's end that this one has not reached. */
const CLOCK_MARGIN_MS = HOUR_MS;

interface Asked {
  readonly rows?: number | undefined;
  readonly year?: number | undefined;
}

async function rowsCounted({ db, clock }: Context, member: Member, { rows, year }: Asked): Promise<number> {
  if (year === undefined) {
    if (rows !== undefined && rows > member.activity_count) throw new Refusal('no_such_statement');
    return rows ?? member.activity_count;
  }
  if (rows !== undefined || clock.now() <= endOfYear(year)) throw new Refusal('no_such_statement');
  const last = await db
    .selectFrom('activity')
    .select('seq')
    .where('member_id', '=', member.id)
    .where('at', '<=', endOfYear(year))
    .orderBy('seq', 'desc')
    .limit(1)
    .executeTakeFirst();
  return last?.seq ?? 0;
}

async function holdingsAfter(snapshot: Context, log: Log, member: Member, rows: number): Promise<Holding[]> {
  const { db, clock } = snapshot;
  const held = db
    .selectFrom('activity')
    .select((row) => [
      'painting_id',
      row.fn.sum<number>('parts_change').as('parts'),
      row.fn.max('seq').as('last_row'),
    ])
    .where('member_id', '=', member.id)
    .where('seq', '<=', rows)
    .where('parts_change', '<>', 0)
    .groupBy('painting_id');
  const lastSeal = sql<number | null>`(
    select max(seals.number) from seals where log = ${log.number} and seals.painting_id = paintings.id)`;
  const found = await db
    .selectFrom(held.as('held'))
    .innerJoin('paintings', 'paintings.id', 'painting_id')
    .innerJoin('artists', 'artists.id', 'artist_id')
    .select(['paintings.id', 'number', 'title_en', 'title_fr', 'total_parts', 'name', 'parts', 'last_row'])
    .select(lastSeal.as('last_seal'))
    .where('parts', '>', 0)
    .orderBy('number')
    .execute();
  // A seal of a past vote, payout or year's end may leave out later rows, so it is counted as if it were begun.
  const ids = found.map(({ id }) => id);
  const due = await dueSeals(snapshot, log, clock.now() + CLOCK_MARGIN_MS, ids);
  const dueOf = Map.groupBy(due, ({ painting_id }) => painting_id);
  return found.map((painting) => ({
    painting: painting.id,
    symbol: symbolOf(painting.number),
    title: { en: painting.title_en, fr: painting.title_fr },
    artist: painting.name,
    parts: painting.parts,
    total: painting.total_parts,
    row: painting.last_row,
    seal: (painting.last_seal ?? 0) + (dueOf.get(painting.id)?.length ?? 0),
  }));
}

/** A member's parts and cash, from their own rows. Nothing is stored: any past statement can be signed again. */
export async function signedStatement(context: Context, member: Member, asked: Asked): Promise<string> {
  const rows = await rowsCounted(context, member, asked);
  const [log, { email, salt }] = [await openLog(context), await holderOf(context, member.id)];
  const statement = await readSnapshot(context, async (snapshot) => {
    const { name, legal_name, legal_address } = await readSettings(snapshot);
    const { play_money } = await readIdentity(snapshot);
    const { cents } = await snapshot.db
      .selectFrom('activity')
      .select((row) => row.fn.sum<number | null>('wallet_change').as('cents'))
      .where('member_id', '=', member.id)
      .where('seq', '<=', rows)
      .executeTakeFirstOrThrow();
    return {
      log: log.origin,
      at: context.clock.now(),
      year: asked.year ?? null,
      operator: {
        name,
        legalName: legal_name ?? '',
        address: legal_address ?? '',
        practice: play_money === 1,
        certificateKey: certificateKey(context),
      },
      holder: { name: fullName(member), email, salt },
      rows,
      cash: { cents: cents ?? 0, currency: isoCode(member.currency) },
      holdings: await holdingsAfter(snapshot, log, member, rows),
    };
  });
  return statements.sign(statement, signerOf(context, log));
}
