import { sql, type Kysely } from 'kysely';
import { fold } from '#shared/text.ts';
import type { Migration } from './migration.ts';

/** A painting without an id is known by its folded artist and title, and more letters fold than in 0.1.0. */
async function foldKeysAgain(db: Kysely<unknown>): Promise<void> {
  const { rows } = await sql<{ import_key: string }>`
    select import_key from paintings where import_key like 'name:%' order by number`.execute(db);
  const taken = new Set(rows.map(({ import_key }) => import_key));
  for (const { import_key } of rows) {
    const names = JSON.parse(import_key.slice('name:'.length)) as string[];
    const key = `name:${JSON.stringify(names.map(fold))}`;
    // Of two paintings whose names now fold alike, one keeps its old key. An import then asks for their ids.
    if (taken.has(key)) continue;
    taken.add(key);
    await sql`update paintings set import_key = ${key} where import_key = ${import_key}`.execute(db);
  }
}

/** Keeps the id given at import as it was typed, and lets a painting be announced before it has a price. */
export const imports: Migration = () => [
  `alter table paintings add column import_id text`,
  `update paintings set import_id = substr(import_key, 4) where import_key like 'id:%'`,
  `alter table paintings add column priced integer not null default 1
   constraint priced_before_sale check (priced = 1 or market = 1)`,
  foldKeysAgain,
];
