import type { Context, Transaction } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { readSettings, writeSettings } from '#server/platform/settings.ts';

// A restored marketplace has forgotten what it paid after its backup, and would pay it again. So no money leaves it
// until the operator has compared its books with the bank's and the providers'.

type Database = Pick<Context, 'db'>;

/** Returns the instant from which to compare: an earlier one, if the backup was itself taken during a hold. */
export async function holdPayouts(context: Database, backupTakenAt: number): Promise<number> {
  const since = (await payoutsHeldSince(context)) ?? backupTakenAt;
  await writeSettings(context, { payouts_held_since: since });
  return since;
}

/** The instant of the restored backup while the hold lasts, and null when money may go out. */
export async function payoutsHeldSince(context: Database): Promise<number | null> {
  return (await readSettings(context)).payouts_held_since;
}

/** What to tell the operator while the hold lasts. */
export async function holdNotice(context: Database): Promise<string | null> {
  const since = await payoutsHeldSince(context);
  return since === null
    ? null
    : `Money going out is held after a restore. Compare the books with the bank and the providers from ${new Date(since).toISOString()}, then run "payouts release".`;
}

/** Call it before any money leaves. */
export async function requirePayoutsReleased(context: Database): Promise<void> {
  const en = await holdNotice(context);
  const fr =
    'Les sorties d’argent sont bloquées depuis une restauration. Comparez les comptes à ceux de la banque et des prestataires, puis levez le blocage.';
  if (en) throw new OperatorError({ en, fr });
}

/** Call it before recording what the bank paid since the backup. */
export async function requirePayoutsHeld(context: Database): Promise<void> {
  if ((await payoutsHeldSince(context)) !== null) return;
  throw new OperatorError({
    en: 'No restore is being checked. Approve it like any other.',
    fr: 'Aucune restauration n’est en cours de contrôle. Approuvez-le comme les autres.',
  });
}

/** Lifts the hold, and makes the refunds that it kept waiting due. */
export async function releasePayouts(tx: Transaction): Promise<void> {
  if ((await payoutsHeldSince(tx)) === null)
    throw new OperatorError({
      en: 'Money going out is not held.',
      fr: 'Les sorties d’argent ne sont pas bloquées.',
    });
  await writeSettings(tx, { payouts_held_since: null });
  await tx.db
    .updateTable('payments')
    .set({ next_check_at: tx.clock.now() })
    .where('state', '=', 'REFUNDING')
    .execute();
}
