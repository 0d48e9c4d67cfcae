import type { Command } from 'commander';
import type { Context } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { formatMoney } from '#shared/money/format.ts';
import { attempt, type Consent, type MoneyAction } from '../confirmation.ts';
import { operatorCommand, printResult, type DataOptions } from './operator-command.ts';

export type MoneyOptions = DataOptions & Consent;

/** A command that moves money. Its action must go through `carryOut`. */
export function moneyCommand(name: string): Command {
  return operatorCommand(name)
    .option('--dry-run', 'show what it would do, and change nothing')
    .option('--yes', 'go ahead with an amount above the confirm-above setting');
}

export interface Report {
  readonly json: object;
  readonly text: string;
}

export interface ReportedAction<T> extends MoneyAction<T> {
  /** What follows the commit, before the report. It does not run if nothing was committed. */
  readonly finish?: (outcome: T) => Promise<unknown>;
  /** What was done, or else what would be. A reference drawn by `work` exists only if it is `done`. */
  readonly report: (outcome: T, done: boolean) => Report;
}

/** Runs an action as `--dry-run` and `--yes` say, and prints its report. It fails if `--yes` is needed and missing. */
export async function carryOut<T>(
  context: Context,
  options: MoneyOptions,
  action: ReportedAction<T>,
): Promise<void> {
  const { status, outcome, exceeds } = await attempt(context, action, options);
  if (status === 'done') await action.finish?.(outcome);
  const { json, text } = action.report(outcome, status === 'done');
  if (status === 'done') return printResult(options, { ok: true, dry_run: false, ...json }, text);

  const limit = exceeds && `the confirm-above setting of ${formatMoney(exceeds, 'en')}`;
  if (status === 'unconfirmed') {
    throw new OperatorError(
      `The amount is above ${limit}, so nothing changed.\n${text}\nIf that is right, run it again with --yes.`,
      { ...json, needs_yes: true },
    );
  }
  printResult(
    options,
    { ok: true, dry_run: true, ...json, needs_yes: exceeds !== null },
    `${text}\nThis was a dry run: nothing changed.${limit ? ` The amount is above ${limit}, and needs --yes.` : ''}`,
  );
}
