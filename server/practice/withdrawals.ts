import { approveWithdrawal } from '#server/money/withdrawals/decisions.ts';
import { listWithdrawals } from '#server/money/withdrawals/listing.ts';
import { openWithdrawal } from '#server/money/withdrawals/withdrawals.ts';
import { transact, type Context, type Transaction } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { readSettings, writeSettings } from '#server/platform/settings.ts';
import { money } from '#shared/money/money.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '#shared/time.ts';
import { clearPracticeFlags } from './checks.ts';
import type { Stage } from './primary-sales.ts';
import type { Moment } from './timeline.ts';

export const PRACTICE_APPROVAL_MS = 2 * MINUTE_MS;
/** The sample collector's take as long as a bank would, so that one is still in progress when first looked at. */
const SAMPLE_APPROVAL_MS = 3 * DAY_MS;

/** Its check digits are right, but no bank has the code 00000. */
const sampleBank = { account_owner: 'Sample Collector', iban: 'FR7600000000000000000000097' };

const approved = [
  { daysAgo: 1490, cents: 400_00 },
  { daysAgo: 1130, cents: 750_00 },
  { daysAgo: 760, cents: 1200_00 },
  { daysAgo: 395, cents: 640_50 },
  { daysAgo: 82, cents: 1500_00 },
];

export async function addSampleBankRecord({ db, clock }: Transaction, memberId: string): Promise<void> {
  await db
    .insertInto('bank_records')
    .values({ member_id: memberId, ...sampleBank, saved_at: clock.now() })
    .execute();
}

async function clearAndApprove(tx: Transaction, memberId: string, reference: string): Promise<void> {
  await clearPracticeFlags(tx, memberId);
  await approveWithdrawal(tx, reference);
}

export function sampleWithdrawals({ tx, sample, end }: Stage): Moment[] {
  const request = async (cents: number): Promise<string> =>
    (await openWithdrawal(tx, sample.id, money(cents, sample.currency), sampleBank)).reference;
  const past = approved.flatMap(({ daysAgo, cents }): Moment[] => {
    const at = end - daysAgo * DAY_MS;
    let reference = '';
    return [
      { at, happen: async () => (reference = await request(cents)) },
      { at: at + SAMPLE_APPROVAL_MS, happen: () => clearAndApprove(tx, sample.id, reference) },
    ];
  });
  const inProgress = {
    at: end - 3 * HOUR_MS,
    happen: async () => writeSettings(tx, { sample_withdrawal: await request(850_00) }),
  };
  return [...past, inProgress];
}

/** A practice market has no operator, so this stands in for one. */
export async function approvePracticeWithdrawals(context: Context): Promise<void> {
  if (!context.config.practice) return;
  const { sample_withdrawal } = await readSettings(context);
  for (const { reference, member_id, requested_at } of await listWithdrawals(context, {
    state: 'PENDING',
    batch: null,
  })) {
    const wait = reference === sample_withdrawal ? SAMPLE_APPROVAL_MS : PRACTICE_APPROVAL_MS;
    if (context.clock.now() < requested_at + wait) continue;
    await transact(context, (tx) => clearAndApprove(tx, member_id, reference)).catch((error: unknown) => {
      // It was decided meanwhile, or its member is in debt.
      if (!(error instanceof OperatorError)) throw error;
    });
  }
}
