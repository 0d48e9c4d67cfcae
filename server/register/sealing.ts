import { sql } from 'kysely';
import { ISSUER, platform, PLATFORM } from '#server/ledger/accounts.ts';
import { postings } from '#server/ledger/check.ts';
import { lockPainting } from '#server/market/catalogue/paintings.ts';
import { transact, type Context, type Transaction } from '#server/platform/context.ts';
import { slicesOf } from '#server/platform/database/slices.ts';
import { transactAndRest } from '#server/platform/tasks/tasks.ts';
import { hashText } from '#shared/register/bytes.ts';
import { enrol } from './holders.ts';
import { buildList, sealedParts } from './lists.ts';
import { append, lastLedgerEntry, lockLog } from './log.ts';
import { dueSeals, type DueSeal } from './occasions.ts';
import type { Log, Seal } from './tables.ts';

const sealsOf = ({ db }: Context, log: Log, painting_id: string) =>
  db
    .selectFrom('seals')
    .selectAll()
    .where((row) => row.and({ log: log.number, painting_id }));

async function isHeld({ db }: Context, paintingId: string): Promise<boolean> {
  const some = db.selectFrom('balances').select('owner').where('asset', '=', paintingId);
  return (
    (
      await some
        .where(sql`available + held`, '>', 0)
        .limit(1)
        .execute()
    ).length > 0
  );
}

/**
 * Numbers the seals that a painting needs, and fixes the ledger entry at which each stands. Parts move only under the
 * painting's lock, so all that moved before is committed, and whatever moves later has a later entry.
 */
async function beginSeals(tx: Transaction, log: Log, painting_id: string, since: number): Promise<void> {
  const { life } = await lockPainting(tx, painting_id);
  const now = tx.clock.now();
  const [last] = await sealsOf(tx, log, painting_id).orderBy('number', 'desc').limit(1).execute();
  const due: DueSeal[] = await dueSeals(tx, log, now, [painting_id]);
  // An ended painting's parts are retired in steps that do not take its lock, so it waits until none is left.
  if (life === 'active' ? !last || last.at < since : !(await isHeld(tx, painting_id))) {
    const { numDeletedRows } = await tx.db
      .deleteFrom('unsealed_paintings')
      .where('painting_id', '=', painting_id)
      .executeTakeFirstOrThrow();
    const occasion = life === 'active' ? 'change' : 'end';
    if (!last || numDeletedRows > 0)
      due.push({ painting_id, occasion, reference: null, at: now, through_entry: await lastLedgerEntry(tx) });
  }
  for (const [index, seal] of due.entries()) {
    const number = (last?.number ?? 0) + index + 1;
    const through_entry = Math.max(seal.through_entry, last?.through_entry ?? 0);
    await tx.db
      .insertInto('seals')
      .values({ ...seal, log: log.number, number, through_entry })
      .execute();
  }
}

interface Change {
  readonly owner: string;
  readonly parts: number;
  readonly holder: string | null;
}

/**
 * What each owner held at a seal, less what the seal before gave them: today's balances, with later entries undone.
 * It is one statement, so it reads one state. The platform's row has the painting's total, negated.
 */
async function changesIn(context: Context, log: Log, seal: Seal): Promise<Change[]> {
  const { painting_id, number, through_entry } = seal;
  const before = sealedParts(context, log, { painting_id, number: number - 1 });
  const { rows } = await sql<Change>`
    select owner, parts, holder from (
      select owner, sum(parts) as parts from (
        select owner, available + held as parts from balances where asset = ${painting_id}
        union all select ${sql.lit(PLATFORM)}, -total_parts from paintings where id = ${painting_id}
        union all select owner, -amount from ${postings}
          where entry_id > ${through_entry} and asset = ${painting_id} and book <> ${platform.retired.book}
        union all select owner, -parts from ${before} as earlier
      ) as moves group by owner having sum(parts) <> 0
    ) as changes left join register_holders on member_id = owner order by owner`.execute(context.db);
  return rows;
}

/** All that it writes follows from the seal's row, so it may be cut short and run again, or run twice at once. */
async function finishSeal(context: Context, log: Log, seal: Seal): Promise<boolean> {
  const { painting_id, number, at } = seal;
  const changes = await changesIn(context, log, seal);
  const total = -(changes.find(({ owner }) => owner === PLATFORM)?.parts ?? 0);
  for (const slice of slicesOf(changes.filter(({ owner }) => owner !== PLATFORM))) {
    await transactAndRest(context, async (tx) => {
      const newcomers = slice.flatMap(({ owner, holder }) => (holder || owner === ISSUER ? [] : [owner]));
      if (newcomers.length > 0) await enrol(tx, newcomers);
      await tx.db
        .insertInto('seal_changes')
        .values(
          slice.map(({ owner, parts }) => ({ log: log.number, painting_id, owner, seal: number, parts })),
        )
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    });
  }
  const list = await buildList(context, log, seal, total);
  const hash = hashText(list);
  return transactAndRest(context, async (tx) => {
    const locked = await lockLog(tx, log);
    const { numUpdatedRows } = await tx.db
      .updateTable('seals')
      .set({ total })
      .where((row) => row.and({ log: log.number, painting_id, number, total: null }))
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) return false;
    await append(tx, locked, [{ kind: 'seal', at, painting: painting_id, number, total, hash }]);
    await tx.db
      .insertInto('latest_seals')
      .values({ log: log.number, painting_id, number, list })
      .onConflict((conflict) => conflict.columns(['log', 'painting_id']).doUpdateSet({ number, list }))
      .execute();
    return true;
  });
}

/** Makes the seals that are due, and one of the present if the painting has ended, or has changed and had none `since`. Counts them. */
export async function sealPainting(context: Context, log: Log, id: string, since: number): Promise<number> {
  await transact(context, (tx) => beginSeals(tx, log, id, since));
  let made = 0;
  for (const seal of await sealsOf(context, log, id).where('total', 'is', null).orderBy('number').execute())
    if (await finishSeal(context, log, seal)) made += 1;
  return made;
}
