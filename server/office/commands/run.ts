import { withoutNewShortfall } from '#server/money/house/shortfall.ts';
import { readOnly, recording } from '#server/platform/changes/changes.ts';
import { transact, type Context, type Transaction } from '#server/platform/context.ts';
import { readSettings } from '#server/platform/settings.ts';
import { wireMoney } from '#shared/contract/wire.ts';
import { money } from '#shared/money/money.ts';
import { hasDryRun, type Amount, type Command, type Outcome } from '#shared/office/command.ts';
import { commands, type CommandName } from '#shared/office/commands.ts';
import type { Caller, Handler, Run } from './handler.ts';
import { commandHandlers } from './handlers.ts';
import { argumentsOf, readInput, type TypedInput } from './input.ts';

class RolledBack extends Error {
  readonly outcome: Outcome;

  constructor(outcome: Outcome) {
    super('The command is rolled back');
    this.outcome = outcome;
  }
}

async function limitExceeded(tx: Transaction, amount: Amount | null | undefined): Promise<Amount | null> {
  if (!amount) return null;
  const { cents, currency } = wireMoney.decode(amount);
  const limit = (await readSettings(tx)).confirm_above_cents;
  return Math.abs(cents) > limit ? wireMoney.encode(money(limit, currency)) : null;
}

export const handlerOf = (name: CommandName): Handler<object, object> => commandHandlers[name];

/** Runs a command for the command line or the back office, which has checked that its caller may. */
export async function runCommand(
  context: Context,
  name: CommandName,
  typed: TypedInput,
  run: Run,
): Promise<Outcome> {
  const command: Command = commands[name];
  const { dryRun = false, yes = false, staffEmail, approver } = run;
  if (dryRun && !hasDryRun(command)) throw new Error(`"${name}" has no dry run`);
  const input = readInput(command.fields, typed);
  const given = [...argumentsOf(command.fields, typed), ...(yes && run.staffId === null ? ['--yes'] : [])];
  const allowed = command.changes
    ? recording(context, { by: run.name, staffEmail, approver, command: name, arguments: given })
    : readOnly(context);

  let exceeds: Amount | null = null;
  const commit: Caller<object>['commit'] = (work) =>
    transact(allowed, async (tx) => {
      const result = await withoutNewShortfall(tx, work);
      if (!command.changes) return result;
      exceeds = await limitExceeded(tx, command.amountOf?.(result));
      if (dryRun || ((exceeds || command.cautionOf?.(result)) && !yes)) {
        const status = dryRun ? 'dry run' : 'unconfirmed';
        throw new RolledBack({ status, result: command.unsaved?.(result) ?? result, exceeds });
      }
      await run.beforeKeeping?.(tx, result, exceeds !== null);
      return result;
    });
  try {
    const caller = {
      name: run.name,
      staffId: run.staffId,
      origin: run.origin,
      save: run.save,
      dryRun,
      commit,
      runOther: (...other: [CommandName, TypedInput, Run]) => runCommand(context, ...other),
    };
    const result = await handlerOf(name).run(allowed, input, caller);
    return { status: dryRun ? 'dry run' : 'done', result, exceeds };
  } catch (error) {
    if (error instanceof RolledBack) return error.outcome;
    throw error;
  }
}
