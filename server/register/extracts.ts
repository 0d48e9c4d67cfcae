import { balanceOf } from '#server/ledger/ledger.ts';
import type { Context } from '#server/platform/context.ts';
import { throttle } from '#server/platform/throttle.ts';
import type { Data } from '#shared/contract/routes.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { extracts, type Opening } from '#shared/register/statement.ts';
import { MINUTE_MS } from '#shared/time.ts';
import { holderOf, type Holder } from './holders.ts';
import { buildList, saltOf, sealedParts } from './lists.ts';
import { openLog, prover, readLog } from './log.ts';
import { hashOf, inForce, loggedRecords, logRecords } from './records.ts';
import { signerOf } from './signer.ts';
import type { Log, Seal } from './tables.ts';

/** A past list is hashed again line by line. */
const PAST_LISTS = { times: 60, perMs: 10 * MINUTE_MS };

/** What opens a member's line in each seal. It reads their rows once, and takes one seal at most of a painting. */
async function openingsOf(
  context: Context,
  log: Log,
  { member_id, holder }: Holder,
  seals: readonly Seal[],
): Promise<Map<string, Opening>> {
  const openings = new Map<string, Opening>();
  if (seals.length === 0) return openings;
  const counted = await context.db
    .selectFrom('activity')
    .select((row) => ['painting_id', row.fn.max('seq').as('seq')])
    .where('member_id', '=', member_id)
    .where('parts_change', '<>', 0)
    .where((row) =>
      row.or(
        seals.map(({ painting_id, through_entry }) =>
          // Rows that name no entry are release 0.1.0's, and older than any seal.
          row('painting_id', '=', painting_id).and(
            row.fn.coalesce('entry_id', row.lit(0)),
            '<=',
            through_entry,
          ),
        ),
      ),
    )
    .groupBy('painting_id')
    .execute();
  for (const seal of seals) {
    const line = await sealedParts(context, log, seal).where('owner', '=', member_id).executeTakeFirst();
    openings.set(seal.painting_id, {
      seal: seal.number,
      row: counted.find(({ painting_id }) => painting_id === seal.painting_id)?.seq ?? 0,
      parts: line?.parts ?? 0,
      salt: saltOf(context, log, seal, holder),
    });
  }
  return openings;
}

export const latestSeals = ({ db }: Pick<Context, 'db'>, log: Log) =>
  db
    .selectFrom('latest_seals as latest')
    .innerJoin('seals', (join) =>
      join
        .onRef('seals.log', '=', 'latest.log')
        .onRef('seals.painting_id', '=', 'latest.painting_id')
        .onRef('seals.number', '=', 'latest.number'),
    )
    .selectAll('seals')
    .where('latest.log', '=', log.number);

/** Each painting's latest seal and its records in force, for one member. */
export async function extractsFor(
  context: Context,
  memberId: string,
  paintingIds: readonly string[],
): Promise<Data<'register.extracts'>> {
  const [opened, holder] = [await openLog(context), await holderOf(context, memberId)];
  await logRecords(context, opened, paintingIds);
  const seals = await latestSeals(context, opened).where('latest.painting_id', 'in', paintingIds).execute();
  const standing = inForce(await loggedRecords(context, opened, paintingIds));
  // Read after the seals and records, so that the checkpoint covers them all.
  const log = await readLog(context, opened);
  const [prove, signer] = [prover(context, log), signerOf(context, log)];
  const openings = await openingsOf(context, log, holder, seals);
  const paintings = [];
  for (const painting_id of new Set(paintingIds)) {
    const records = [];
    const proofs = [];
    for (const record of standing.filter((each) => each.painting_id === painting_id)) {
      const [hash, proved] = [await hashOf(context, record), await prove(record)];
      if (!hash || !proved) continue;
      records.push({ kind: record.kind, number: record.number, hash });
      proofs.push(proved);
    }
    const opening = openings.get(painting_id) ?? null;
    const extract = { log: log.origin, painting: painting_id, holder: holder.holder, opening, records };
    paintings.push({
      painting_id,
      extract: extracts.sign(extract, signer),
      seal: opening && (await prove({ kind: 'seal', painting_id, number: opening.seal })),
      records: proofs,
    });
  }
  return {
    checkpoint: log.checkpoint,
    restore: await prove({ kind: 'restore', painting_id: null, number: 0 }),
    paintings,
  };
}

/**
 * A seal's list, for those who have a line in it. The latest is also for whoever holds the painting now: they could
 * not otherwise see that it adds up, or show that their line is missing.
 */
export async function listFor(
  context: Context,
  memberId: string,
  painting_id: string,
  number: number,
): Promise<Data<'register.list'>> {
  const { db } = context;
  const [opened, holder] = [await openLog(context), await holderOf(context, memberId)];
  const name = { log: opened.number, painting_id, number };
  const seal = await db
    .selectFrom('seals')
    .selectAll()
    .where((row) => row.and(name))
    .executeTakeFirst();
  const log = await readLog(context, opened);
  const proved = await prover(context, log)({ kind: 'seal', painting_id, number });
  if (!seal || seal.total === null || !proved) throw new Refusal('no_such_seal');
  const opening = (await openingsOf(context, opened, holder, [seal])).get(painting_id) ?? null;
  const latest = await db
    .selectFrom('latest_seals')
    .select('list')
    .where((row) => row.and(name))
    .executeTakeFirst();
  const { available, held } = await balanceOf(context, memberId, painting_id);
  if (!opening?.parts && !(latest && available + held > 0)) throw new Refusal('not_in_seal');
  if (!latest) await throttle(context, `past lists ${memberId}`, PAST_LISTS);
  const extract = { log: log.origin, painting: painting_id, holder: holder.holder, opening, records: [] };
  return {
    list: latest?.list ?? (await buildList(context, log, seal, seal.total)),
    extract: extracts.sign(extract, signerOf(context, log)),
    seal: proved,
  };
}
