import { z } from 'zod';
import type { Context } from './context.ts';

/** What the operator may set, with the defaults. */
const schema = z.object({
  name: z.string().min(1).max(100).default('Cimaise'),
  /** Hundredths of a percent of a purchase's amount. */
  purchase_fee_bps: z.int().min(0).max(5000).default(0),
  /** The same for a sale, frozen when it is listed. */
  sale_fee_bps: z.int().min(0).max(5000).default(0),
  /** The most that a member may have reserved by card or PayPal and not yet paid, in cents of the account currency. */
  unpaid_cap_cents: z.int().min(0).default(50_000_00),
  /** The id of the practice market's sample collector. */
  sample_collector: z.string().nullable().default(null),
});
export type Settings = z.output<typeof schema>;

export async function readSettings({ db }: Context): Promise<Settings> {
  const rows = await db.selectFrom('settings').selectAll().execute();
  return schema.parse(
    Object.fromEntries(rows.map((row): [string, unknown] => [row.name, JSON.parse(row.value)])),
  );
}

export async function writeSettings({ db }: Context, changes: Partial<Settings>): Promise<void> {
  schema.parse(changes);
  await db
    .insertInto('settings')
    .values(Object.entries(changes).map(([name, value]) => ({ name, value: JSON.stringify(value) })))
    .onConflict((conflict) =>
      conflict.column('name').doUpdateSet((row) => ({ value: row.ref('excluded.value') })),
    )
    .execute();
}
