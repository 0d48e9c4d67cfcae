import { randomBytes } from 'node:crypto';
import { transact, type Context, type Transaction } from '#server/platform/context.ts';
import { readIdentity } from '#server/platform/marketplace.ts';
import { logOrigin, openCheckpoint, parseOrigin, signCheckpoint } from '#shared/register/checkpoint.ts';
import { entryHash, formatEntry, type Entry } from '#shared/register/entry.ts';
import { proveInclusion, rootOf, rootOfHashes } from '#shared/register/merkle.ts';
import { formatProof, type ProvedEntry } from '#shared/register/proof.ts';
import { signerOf } from './signer.ts';
import type { Log, RegisterTables } from './tables.ts';
import { addHash, nodesOf } from './tiles.ts';

type Reader = Pick<Context, 'db'>;

/** Undefined until a new or restored marketplace first needs one. */
export function findLog({ db }: Reader): Promise<Log | undefined> {
  return db
    .selectFrom('register_logs')
    .selectAll()
    .where('epoch', '=', db.selectFrom('marketplace').select('epoch'))
    .executeTakeFirst();
}

const logNumbered = ({ db }: Reader, { number }: Log) =>
  db.selectFrom('register_logs').selectAll().where('number', '=', number);

/** The same log, as it stands now. */
export function readLog(context: Reader, log: Log): Promise<Log> {
  return logNumbered(context, log).executeTakeFirstOrThrow();
}

/** Every append waits here, after any other lock. */
export function lockLog(tx: Transaction, log: Log): Promise<Log> {
  return logNumbered(tx, log).forNoKeyUpdate().executeTakeFirstOrThrow();
}

/**
 * Adds entries to a log from `lockLog`. Their checkpoint is signed and stored in the same transaction, and only a
 * stored one is ever served: so whenever a node dies, no two checkpoints disagree.
 */
export async function append(tx: Transaction, log: Log, entries: readonly Entry[]): Promise<void> {
  for (const [added, entry] of entries.entries()) {
    const [position, text] = [log.size + added, formatEntry(entry)];
    const subject =
      entry.kind === 'restore' ? { number: 0 } : { painting_id: entry.painting, number: entry.number };
    await tx.db
      .insertInto('register_entries')
      .values({ log: log.number, position, kind: entry.kind, ...subject, entry: text })
      .execute();
    await addHash(tx, log, 0, position, entryHash(text));
  }
  const size = log.size + entries.length;
  const root = await rootOf(size, nodesOf(tx, { ...log, size }));
  const checkpoint = signCheckpoint({ origin: log.origin, size, root }, signerOf(tx, log));
  await tx.db
    .updateTable('register_logs')
    .set({ size, checkpoint })
    .where('number', '=', log.number)
    .execute();
}

export async function lastLedgerEntry({ db }: Reader): Promise<number> {
  const last = await db.selectFrom('ledger_entries').select('id').orderBy('id', 'desc').limit(1).execute();
  return last[0]?.id ?? 0;
}

async function startLog(tx: Transaction): Promise<void> {
  const { db, clock } = tx;
  const { id, epoch } = await readIdentity(tx);
  const [old] = await db.selectFrom('register_logs').selectAll().orderBy('number', 'desc').limit(1).execute();
  // A verifier tells the newer of two logs by this instant.
  const at = Math.max(clock.now(), old ? parseOrigin(old.origin).startedAt + 1 : 0);
  const origin = logOrigin(id, at, randomBytes(8).toString('hex'));
  const signer = signerOf(tx, { origin });
  const started = await db
    .insertInto('register_logs')
    .values({
      number: (old?.number ?? 0) + 1,
      epoch,
      origin,
      after_entry: await lastLedgerEntry(tx),
      size: 0,
      checkpoint: signCheckpoint({ origin, size: 0, root: rootOfHashes([]) }, signer),
    })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!started || !old) return;
  const last = openCheckpoint(old.checkpoint, signer.key);
  await append(tx, started, [{ kind: 'restore', at, ...last, root: Buffer.from(last.root).toString('hex') }]);
}

/** The marketplace's log, started if need be. After a restore, its first entry names the last checkpoint of the old one. */
export async function openLog(context: Context): Promise<Log> {
  const log = await findLog(context);
  if (log) return log;
  await transact(context, startLog);
  return openLog(context);
}

type Subject = Pick<RegisterTables['register_entries'], 'kind' | 'painting_id' | 'number'>;

export function findEntry(
  { db }: Reader,
  log: Log,
  { kind, painting_id, number }: Subject,
): Promise<{ position: number; entry: string } | undefined> {
  return db
    .selectFrom('register_entries')
    .select(['position', 'entry'])
    .where((row) => row.and({ log: log.number, painting_id, kind, number }))
    .executeTakeFirst();
}

/** Proves entries against the checkpoint of `log`. It gives null for one that this checkpoint does not cover. */
export function prover(context: Reader, log: Log): (subject: Subject) => Promise<ProvedEntry | null> {
  const read = nodesOf(context, log);
  return async (subject) => {
    const found = await findEntry(context, log, subject);
    if (!found || found.position >= log.size) return null;
    const hashes = await proveInclusion(found.position, log.size, read);
    const proof = formatProof({ index: found.position, hashes, checkpoint: log.checkpoint });
    return { entry: found.entry, proof };
  };
}
