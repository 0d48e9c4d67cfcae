import { z } from 'zod';
import { flagKinds } from '#shared/office/flags.ts';
import type { Context } from './context.ts';

export const MAX_FEE_BPS = 5000;
export const MAX_BAND_BPS = 10_000;
export const MAX_LABELS = 12;
/** The characters that a SEPA file allows in each part of an address. */
export const MAX_ADDRESS = { payer_street: 70, payer_postcode: 16, payer_town: 35 } as const;

/** What the operator may set, with the defaults. */
const schema = z.object({
  name: z.string().min(1).max(100).default('Cimaise'),
  /** The operator, as members' signed statements name it. */
  legal_name: z.string().nullable().default(null),
  legal_address: z.string().nullable().default(null),
  /** Hundredths of a percent of a purchase's amount. */
  purchase_fee_bps: z.int().min(0).max(MAX_FEE_BPS).default(0),
  /** The same for a sale, frozen when it is listed. */
  sale_fee_bps: z.int().min(0).max(MAX_FEE_BPS).default(0),
  /** The most that a member may have reserved by card or PayPal and not yet paid, in cents of the account currency. */
  unpaid_cap_cents: z.int().min(0).default(50_000_00),
  /** An operator's command that moves more cents than this, in either currency, must be confirmed. */
  confirm_above_cents: z.int().min(0).default(10_000_00),
  /** How far from the day's opening mark a trade may be asked for, in hundredths of a percent. 0 is no limit. */
  price_band_bps: z.int().min(0).max(MAX_BAND_BPS).default(2500),
  /** Past this many cents in or out over twelve months, in the account currency, a member must be verified. 0 is never. */
  identity_threshold_cents: z.int().min(0).default(10_000_00),
  /** The ISO codes of the countries that raise a flag. */
  flagged_countries: z.array(z.string()).default([]),
  /** The kinds of flag that are not looked for. */
  flags_off: z.array(z.enum(flagKinds)).default([]),
  /** Set while the whole market is halted. */
  halt_reason: z.string().nullable().default(null),
  /** Whether the streams were last told that the exchange rate is stale. */
  rate_announced_stale: z.boolean().default(false),
  /** Where members send money to fund their wallets. It is offered once the holder and the IBAN are set. */
  bank_holder: z.string().nullable().default(null),
  bank_iban: z.string().nullable().default(null),
  bank_bic: z.string().nullable().default(null),
  /** The address of that account's holder, for SEPA files. */
  payer_street: z.string().nullable().default(null),
  payer_postcode: z.string().nullable().default(null),
  payer_town: z.string().nullable().default(null),
  payer_country: z.string().nullable().default(null),
  /** The operator's own claims, shown in the footer. */
  labels: z.array(z.string()).max(MAX_LABELS).default([]),
  licence_number: z.string().nullable().default(null),
  /** Set by a restore to the instant of its backup. No money goes out until it is cleared. */
  payouts_held_since: z.number().nullable().default(null),
  /** The reference of the withdrawal that the sample collector starts with in progress. */
  sample_withdrawal: z.string().nullable().default(null),
  /** The id of the practice market's sample collector. */
  sample_collector: z.string().nullable().default(null),
  /** The names of the examples that it has gained. */
  practice_steps: z.array(z.string()).default([]),
  /** The ids of its simulated collectors, and the instant up to which they have traded. */
  simulation: z
    .object({ traders: z.array(z.string()), until: z.number() })
    .nullable()
    .default(null),
});
export type Settings = z.output<typeof schema>;

export async function readSettings({ db }: Pick<Context, 'db'>): Promise<Settings> {
  const rows = await db.selectFrom('settings').selectAll().execute();
  return schema.parse(
    Object.fromEntries(rows.map((row): [string, unknown] => [row.name, JSON.parse(row.value)])),
  );
}

export async function writeSettings({ db }: Pick<Context, 'db'>, changes: Partial<Settings>): Promise<void> {
  schema.parse(changes);
  await db
    .insertInto('settings')
    .values(Object.entries(changes).map(([name, value]) => ({ name, value: JSON.stringify(value) })))
    .onConflict((conflict) =>
      conflict.column('name').doUpdateSet((row) => ({ value: row.ref('excluded.value') })),
    )
    .execute();
}
