// Title deeds, insurance records, their retractions, exit terms and votes' results. Each has a number of its own, and
// is logged once under it: so one changed in place no longer matches its entry, and is never logged as if it were new.
import { sql, type RawBuilder } from 'kysely';
import { rulesIn } from '#server/market/catalogue/exit-terms.ts';
import type { Context } from '#server/platform/context.ts';
import { transactAndRest } from '#server/platform/tasks/tasks.ts';
import { countVotes } from '#server/works/offers/offers.ts';
import { money } from '#shared/money/money.ts';
import { EVERY_PART } from '#shared/offers/terms.ts';
import { Market } from '#shared/parts.ts';
import {
  isRetractable,
  recordHash,
  termsFacts,
  type Facts,
  type RecordKind,
} from '#shared/register/entry.ts';
import { dossierFacts, retractionFacts, voteFacts } from '#shared/register/facts.ts';
import { append, lockLog } from './log.ts';
import { among } from './occasions.ts';
import type { Log } from './tables.ts';

const RECORDS_AT_ONCE = 50;

type Reader = Pick<Context, 'db'>;

export interface StoredRecord {
  readonly painting_id: string;
  readonly kind: RecordKind;
  /** A dossier entry's id; the terms' revision, or 0 for a painting sold without any; an offer's rank. */
  readonly number: number;
  /** The offer of a vote. */
  readonly reference: string | null;
}

const everyRecord = sql`(
  select painting_id, kind, id as number, cast(null as text) as reference
  from dossier_entries where kind in ('title_deed', 'insurance')
  union all
  select painting_id, 'retraction', id, null
  from dossier_retractions join dossier_entries on id = entry_id where kind in ('title_deed', 'insurance')
  union all
  select id, 'terms', coalesce(revision, 0), null
  from paintings left join exit_terms on painting_id = id where market <> ${sql.lit(Market.announced)}
  union all
  select painting_id, 'vote', place, reference from (
    select painting_id, offers.reference, closed_at, row_number() over (partition by painting_id order by entry.id) as place
    from offers cross join ledger_entries as entry where entry.reference = offers.reference and entry.step = 'hold'
  ) as ranked where closed_at is not null
) as record`;

function isLoggedIn(log: Log): RawBuilder<unknown> {
  return sql`exists (
    select 1 from register_entries as logged where log = ${log.number}
    and logged.painting_id = record.painting_id and logged.kind = record.kind and logged.number = record.number)`;
}

export async function loggedRecords(
  { db }: Reader,
  log: Log,
  paintingIds?: readonly string[],
): Promise<StoredRecord[]> {
  const { rows } = await sql<StoredRecord>`
    select * from ${everyRecord} where ${among(paintingIds)} and ${isLoggedIn(log)} order by kind, number`.execute(
    db,
  );
  return rows;
}

/** A record stands until its retraction is logged, so a record never leaves an extract without a retraction. */
export function inForce(logged: readonly StoredRecord[]): StoredRecord[] {
  const retracted = new Set(logged.filter(({ kind }) => kind === 'retraction').map(({ number }) => number));
  return logged.filter(({ kind, number }) => !isRetractable(kind) || !retracted.has(number));
}

async function factsOf(
  { db }: Reader,
  { painting_id, kind, number, reference }: StoredRecord,
): Promise<Facts | undefined> {
  if (kind === 'terms') {
    if (number === 0) return termsFacts({ ...EVERY_PART, contract: null });
    const terms = await db
      .selectFrom('exit_terms')
      .selectAll()
      .where((row) => row.and({ painting_id, revision: number }))
      .executeTakeFirst();
    return terms && termsFacts({ ...rulesIn(terms), contract: terms.contract });
  }
  if (kind === 'vote') {
    const offer = await db
      .selectFrom('offers')
      .selectAll()
      .where('reference', '=', reference)
      .executeTakeFirstOrThrow();
    return voteFacts({
      offer_id: offer.reference,
      price: money(offer.amount, offer.currency),
      closed_at: offer.closed_at,
      eligible_part: offer.eligible_parts,
      tally: countVotes(offer),
    });
  }
  if (kind === 'retraction') {
    const retraction = await db
      .selectFrom('dossier_retractions')
      .selectAll()
      .where('entry_id', '=', number)
      .executeTakeFirstOrThrow();
    return retractionFacts({ ...retraction, corrected: retraction.replaced_by !== null });
  }
  const entry = await db
    .selectFrom('dossier_entries')
    .selectAll()
    .where('id', '=', number)
    .executeTakeFirstOrThrow();
  return dossierFacts({
    ...entry,
    details: { en: entry.details_en, fr: entry.details_fr },
    sum: entry.sum === null || entry.currency === null ? null : money(entry.sum, entry.currency),
  });
}

/** The hash of what a record says now. Undefined for terms that a later revision has just replaced. */
export async function hashOf(context: Reader, record: StoredRecord): Promise<string | undefined> {
  const facts = await factsOf(context, record);
  return facts && recordHash(facts);
}

/** Logs some of the records that are not in the log yet, and says how many it found. */
export async function logRecords(
  context: Context,
  log: Log,
  paintingIds?: readonly string[],
): Promise<number> {
  const unlogged = sql<StoredRecord>`
    select * from ${everyRecord} where ${among(paintingIds)} and not ${isLoggedIn(log)}
    order by number, kind = 'retraction' limit ${RECORDS_AT_ONCE}`;
  if ((await unlogged.execute(context.db)).rows.length === 0) return 0;
  return transactAndRest(context, async (tx) => {
    const locked = await lockLog(tx, log);
    const entries = [];
    for (const record of (await unlogged.execute(tx.db)).rows) {
      const { kind, painting_id: painting, number } = record;
      const hash = await hashOf(tx, record);
      if (hash) entries.push({ kind, at: tx.clock.now(), painting, number, hash });
    }
    await append(tx, locked, entries);
    return entries.length;
  });
}
