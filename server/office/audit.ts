import { sql } from 'kysely';
import { activityChecks } from '#server/ledger/activity-checks.ts';
import type { Check, Mismatch, Recomputation } from '#server/ledger/check.ts';
import { ledgerChecks } from '#server/ledger/checks.ts';
import { candleChecks } from '#server/market/candles/checks.ts';
import { priceChecks } from '#server/market/catalogue/checks.ts';
import { tradingChecks } from '#server/market/trading/checks.ts';
import { bankChecks } from '#server/money/bank/checks.ts';
import { holdChecks } from '#server/money/checks.ts';
import { depositChecks } from '#server/money/deposits/checks.ts';
import { fundChecks } from '#server/money/house/funding.ts';
import { currentShortfalls } from '#server/money/house/shortfall.ts';
import { totalChecks } from '#server/money/house/totals.ts';
import { paymentChecks } from '#server/money/payments/checks.ts';
import { withdrawalChecks } from '#server/money/withdrawals/checks.ts';
import { readSnapshot, type Context } from '#server/platform/context.ts';
import { logChecks, sealChecks } from '#server/register/checks.ts';
import { consignmentChecks } from '#server/works/consignments/checks.ts';
import { dividendChecks } from '#server/works/dividends/checks.ts';
import { estateChecks } from '#server/works/estates/checks.ts';
import { giftChecks } from '#server/works/gifts/checks.ts';
import { refundChecks } from '#server/works/life/refunds.ts';
import { offerChecks } from '#server/works/offers/checks.ts';
import { settlementChecks } from '#server/works/settlements/checks.ts';
import type { AuditReport, Difference } from '#shared/office/commands/audit.ts';
import type { Shortfall } from '#shared/office/commands/house.ts';

const MAX_DIFFERENCES_PER_CHECK = 100;

const checks: readonly (Check | Recomputation)[] = [
  ...ledgerChecks,
  ...activityChecks,
  ...holdChecks,
  ...tradingChecks,
  ...giftChecks,
  ...priceChecks,
  ...candleChecks,
  ...paymentChecks,
  ...withdrawalChecks,
  ...depositChecks,
  ...bankChecks,
  ...fundChecks,
  ...totalChecks,
  ...dividendChecks,
  ...offerChecks,
  ...refundChecks,
  ...estateChecks,
  ...settlementChecks,
  ...consignmentChecks,
  ...sealChecks,
  ...logChecks,
];

async function compare({ db }: Pick<Context, 'db'>, check: Check): Promise<Mismatch[]> {
  const { rows } = await sql<Mismatch>`
    select subject, sum(recorded) as recorded, sum(expected) as expected from (
      select subject, amount as recorded, 0 as expected from (${check.recorded}) as one
      union all
      select subject, 0, amount from (${check.expected}) as other
    ) as sides
    group by subject having sum(recorded) <> sum(expected)
    order by subject limit ${MAX_DIFFERENCES_PER_CHECK}`.execute(db);
  return rows;
}

async function differencesIn(
  snapshot: Pick<Context, 'db'>,
  check: Check | Recomputation,
): Promise<Difference[]> {
  const found = await ('mismatches' in check ? check.mismatches(snapshot) : compare(snapshot, check));
  return found
    .slice(0, MAX_DIFFERENCES_PER_CHECK)
    .map((row) => ({ check: check.name.en, check_fr: check.name.fr, ...row }));
}

/** For a database that nothing else is changing. */
export async function auditSnapshot(snapshot: Pick<Context, 'db'>): Promise<AuditReport> {
  const differences: Difference[] = [];
  for (const check of checks) differences.push(...(await differencesIn(snapshot, check)));
  const { entries } = await snapshot.db
    .selectFrom('ledger_entries')
    .select((row) => row.fn.countAll<number>().as('entries'))
    .executeTakeFirstOrThrow();
  return { ok: differences.length === 0, entries, checks: checks.length, differences };
}

/**
 * Recomputes every running figure from the ledger's entries. It is safe while the server trades. A shortfall fails it
 * too, unless the house has the money in the other currency, as ordinary trades between currencies leave it.
 */
export function audit(
  context: Context,
): Promise<AuditReport & { readonly shortfalls: readonly Shortfall[] }> {
  return readSnapshot(context, async (snapshot) => {
    const [report, shortfalls] = [await auditSnapshot(snapshot), await currentShortfalls(snapshot)];
    return { ...report, ok: report.ok && shortfalls.every(({ covered }) => covered), shortfalls };
  });
}
