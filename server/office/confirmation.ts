import { withoutNewShortfall } from '#server/money/house/shortfall.ts';
import { transact, type Context, type Transaction } from '#server/platform/context.ts';
import { readSettings } from '#server/platform/settings.ts';
import { money, type Money } from '#shared/money/money.ts';

/** An operator's action that moves money. */
export interface MoneyAction<T> {
  /** Runs in one transaction, which may be rolled back: it must do nothing outside the database. */
  readonly work: (tx: Transaction) => Promise<T>;
  /** All that it moves, in either direction. */
  readonly amountOf: (outcome: T) => Money;
}

export interface Consent {
  readonly dryRun?: boolean;
  /** The operator has agreed to an amount above the `confirm-above` setting. */
  readonly yes?: boolean;
}

export interface Attempt<T> {
  /** Unless it is `done`, nothing changed, and any reference that the outcome holds does not exist. */
  readonly status: 'done' | 'dry run' | 'unconfirmed';
  readonly outcome: T;
  /** The `confirm-above` setting, if the amount exceeds it. */
  readonly exceeds: Money | null;
}

/**
 * Does the work, and keeps it only with the operator's consent. A dry run is the real work rolled back, so it shows the
 * same amounts and meets the same refusals.
 */
export async function attempt<T>(
  context: Context,
  { work, amountOf }: MoneyAction<T>,
  { dryRun, yes }: Consent,
): Promise<Attempt<T>> {
  const undo = new Error('The action is rolled back');
  let undone: Attempt<T> | undefined;
  try {
    return await transact(context, async (tx): Promise<Attempt<T>> => {
      const outcome = await withoutNewShortfall(tx, work);
      const { cents, currency } = amountOf(outcome);
      const limit = (await readSettings(tx)).confirm_above_cents;
      const exceeds = Math.abs(cents) > limit ? money(limit, currency) : null;
      if (!dryRun && (yes || !exceeds)) return { status: 'done', outcome, exceeds };
      undone = { status: dryRun ? 'dry run' : 'unconfirmed', outcome, exceeds };
      throw undo;
    });
  } catch (error) {
    if (error === undo && undone) return undone;
    throw error;
  }
}
