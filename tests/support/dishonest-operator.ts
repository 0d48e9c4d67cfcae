import { sql } from 'kysely';
import { transact } from '#server/platform/context.ts';
import { append, lockLog, openLog } from '#server/register/log.ts';
import { sealRegister } from '#server/register/rounds.ts';
import { publishEntry } from '#server/works/dossier/entries.ts';
import { parseEntry } from '#shared/register/entry.ts';
import { openNote, parseKey } from '#shared/register/note.ts';
import { createSigner } from './register-log.ts';

export function publishDeed({ context }, painting, who = 'Cimaise Trust') {
  const deed = { kind: 'title_deed', date: '2020-01-02', until: null, who, city: 'Paris' } as const;
  const blank = { details_en: '', details_fr: '', sum: null, currency: null, document: null };
  return transact(context, (tx) => publishEntry(tx, painting.id, { ...deed, ...blank }));
}

/** What an operator with the keys of a SQLite database can do. The market's audit fails afterwards. */
export async function dishonestOperator(market) {
  const { context } = market;
  const { db } = context;
  const guards = await sql<{ name: string }>`
    select name from sqlite_schema where type = 'trigger' and sql like '%raise%'`.execute(db);
  for (const { name } of guards.rows) await sql`drop trigger ${sql.id(name)}`.execute(db);

  const addParts = (owner, painting, parts) =>
    sql`update balances set available = available + ${parts} where owner = ${owner} and asset = ${painting.id}`.execute(
      db,
    );

  /** Signs the log again, with the entries that `change` makes of its own. Returns what puts it back. */
  async function rewriteLog(change) {
    const log = await openLog(context);
    const rows = await db
      .selectFrom('register_entries')
      .select('entry')
      .where('log', '=', log.number)
      .orderBy('position')
      .execute();
    const entries = rows.map(({ entry }) => parseEntry(entry));
    await transact(context, async (tx) => {
      await tx.db.deleteFrom('register_entries').where('log', '=', log.number).execute();
      await tx.db.deleteFrom('register_tiles').where('log', '=', log.number).execute();
      await append(tx, { ...(await lockLog(tx, log)), size: 0 }, change(entries));
    });
    return () => rewriteLog(() => entries);
  }

  return {
    async oversell(painting, parts) {
      await addParts('issuer', painting, parts);
      await sealRegister(context);
    },
    /** The painting still adds up. */
    async takeParts(member, painting, parts) {
      await addParts(member.id, painting, -parts);
      await addParts('issuer', painting, parts);
      await sealRegister(context);
    },
    changeFirstEntry: () => rewriteLog(([first, ...rest]) => [{ ...first, at: first.at - 1 }, ...rest]),
    cutLog: () => rewriteLog((entries) => entries.slice(0, -1)),
    swapTerms: (painting) =>
      db.updateTable('exit_terms').set({ vote_days: 1 }).where('painting_id', '=', painting.id).execute(),
    swapDeed: (painting) =>
      db
        .updateTable('dossier_entries')
        .set({ who: 'A friend' })
        .where('painting_id', '=', painting.id)
        .execute(),
  };
}

/** For a proxy's `rewrite`: shows another key under the marketplace's name, and signs its checkpoints with it. */
export async function otherKey(market) {
  const { register_key } = await market.call('marketplace.info');
  const signer = createSigner(parseKey(register_key).name, new Uint8Array(32).fill(7));
  return (name, value) => {
    if (name === 'register_key') return signer.key;
    return name === 'checkpoint' ? signer.sign(openNote(value, register_key)) : value;
  };
}
