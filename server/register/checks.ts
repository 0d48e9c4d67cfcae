import { sql } from 'kysely';
import { postings, type Check, type Mismatch, type Recomputation } from '#server/ledger/check.ts';
import type { Context } from '#server/platform/context.ts';
import { readIdentity } from '#server/platform/marketplace.ts';
import { hashText, RegisterError, sameBytes } from '#shared/register/bytes.ts';
import { openCheckpoint } from '#shared/register/checkpoint.ts';
import { entryHash, formatEntry } from '#shared/register/entry.ts';
import { rootOf, rootOfHashes, type Hash } from '#shared/register/merkle.ts';
import { TILE_WIDTH, tileAt, tilePath } from '#shared/register/tiles.ts';
import { latestSeals } from './extracts.ts';
import { buildList } from './lists.ts';
import { findEntry, findLog } from './log.ts';
import { hashOf, loggedRecords } from './records.ts';
import { signerOf } from './signer.ts';
import type { Log } from './tables.ts';
import { entriesOf, nodesOf, readTile } from './tiles.ts';

type Auditor = Pick<Context, 'db' | 'secret'>;

const currentLog = sql`(select number from register_logs where epoch = (select epoch from marketplace))`;

export const sealChecks: readonly Check[] = [
  {
    name: {
      en: 'Each seal has the holdings that the ledger had',
      fr: 'Chaque scellé porte les détentions qu’avait le grand livre',
    },
    recorded: sql`
      select painting_id || ' seal ' || seal || ' ' || owner as subject, parts as amount
      from seal_changes join seals using (log, painting_id)
      where log = ${currentLog} and number = seal and total is not null`,
    // A posting belongs to the first seal that counts its entry.
    expected: sql`
      select asset || ' seal ' || seal || ' ' || owner as subject, amount from (
        select asset, owner, amount, (
          select case when total is not null then number end from seals
          where log = ${currentLog} and painting_id = asset and through_entry >= entry_id
          order by through_entry, number limit 1
        ) as seal
        from ${postings} where owner <> 'platform' and asset not in ('USD', 'EURO')
      ) as counted where seal is not null`,
  },
  {
    name: { en: 'Each seal adds up to its painting', fr: 'Chaque scellé totalise les parts de son tableau' },
    recorded: sql`
      select painting_id || ' seal ' || number as subject, case occasion when 'end' then 0 else total end as amount
      from seals where log = ${currentLog} and total is not null`,
    expected: sql`
      select painting_id || ' seal ' || number as subject,
        sum(coalesce(parts, 0)) over (partition by painting_id order by number) as amount
      from (
        select painting_id, number, sum(parts) as parts from (
          select painting_id, number, 0 as parts, 1 as is_logged from seals where log = ${currentLog} and total is not null
          union all select painting_id, seal, parts, 0 from seal_changes where log = ${currentLog}
        ) as sides group by painting_id, number having max(is_logged) = 1
      ) as changes`,
  },
];

async function isSigned(auditor: Auditor, log: Log): Promise<boolean> {
  try {
    const { origin, size, root } = openCheckpoint(log.checkpoint, signerOf(auditor, log).key);
    return (
      origin === log.origin && size === log.size && sameBytes(root, await rootOf(size, nodesOf(auditor, log)))
    );
  } catch (error) {
    if (error instanceof RegisterError) return false;
    throw error;
  }
}

/** Hashes every entry again, a tile at a time, and then each level from the one below. */
async function* flawsInLog(auditor: Auditor, log: Log): AsyncGenerator<string> {
  let below: Hash[] = [];
  for (let level = 0; tileAt(level, 0, log.size).width > 0; level += 1) {
    const roots: Hash[] = [];
    for (let index = 0; tileAt(level, index, log.size).width > 0; index += 1) {
      const tile = tileAt(level, index, log.size);
      const hashes =
        level === 0
          ? (await entriesOf(auditor, log, tile)).map((entry) => entryHash(entry))
          : below.slice(index * TILE_WIDTH, (index + 1) * TILE_WIDTH);
      if (!sameBytes(Buffer.concat(hashes), await readTile(auditor, log, tile))) yield tilePath(tile);
      if (tile.width === TILE_WIDTH) roots.push(rootOfHashes(hashes));
    }
    below = roots;
  }
  if (!(await isSigned(auditor, log))) yield 'checkpoint';
}

/** Only the latest list of each painting is hashed again: all of them would take minutes for each year. */
async function* flawsInEntries(auditor: Auditor, log: Log): AsyncGenerator<string> {
  for (const seal of await latestSeals(auditor, log).execute()) {
    const { painting_id, number, at } = seal;
    const total = seal.total ?? 0;
    const list = await buildList(auditor, log, seal, total);
    const entry = formatEntry({
      kind: 'seal',
      at,
      painting: painting_id,
      number,
      total,
      hash: hashText(list),
    });
    const logged = await findEntry(auditor, log, { kind: 'seal', painting_id, number });
    const served = await latestSeals(auditor, log)
      .select('list')
      .where('latest.painting_id', '=', painting_id)
      .executeTakeFirst();
    if (logged?.entry !== entry || served?.list !== list) yield `${painting_id} seal ${number}`;
  }
  for (const record of await loggedRecords(auditor, log)) {
    const logged = await findEntry(auditor, log, record);
    if (!logged?.entry.includes(`"hash":"${await hashOf(auditor, record)}"`))
      yield `${record.painting_id} ${record.kind} ${record.number}`;
  }
}

function mismatchesOf(flawsIn: typeof flawsInLog): Recomputation['mismatches'] {
  return async ({ db }) => {
    const [log, { secret }] = [await findLog({ db }), await readIdentity({ db })];
    const mismatches: Mismatch[] = [];
    if (log)
      for await (const flaw of flawsIn({ db, secret }, log))
        mismatches.push({ subject: `${flaw} (wrong hashes)`, recorded: 1, expected: 0 });
    return mismatches;
  };
}

export const logChecks: readonly Recomputation[] = [
  {
    name: {
      en: 'The register’s entries lead to its signed checkpoint',
      fr: 'Les inscriptions du registre mènent à son point de contrôle signé',
    },
    mismatches: mismatchesOf(flawsInLog),
  },
  {
    name: {
      en: 'Latest seals, deeds, insurance, terms and votes are as the register logged them',
      fr: 'Derniers scellés, titres, assurances, conditions et votes sont tels que le registre les a inscrits',
    },
    mismatches: mismatchesOf(flawsInEntries),
  },
];
