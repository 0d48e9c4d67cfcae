import type { Change } from '#server/platform/changes/changes.ts';
import type { Context, Transaction } from '#server/platform/context.ts';
import type { InputOf, Outcome, ResultOf } from '#shared/office/command.ts';
import type { CommandName } from '#shared/office/commands.ts';
import type { TypedInput } from './input.ts';

/** Who is running a command, and on what terms. */
export interface Caller<Result> {
  /** As the log names them. */
  readonly name: string;
  /** Null on the command line. */
  readonly staffId: string | null;
  /** The address at which the back office was reached. */
  readonly origin?: string | undefined;
  readonly dryRun: boolean;
  /**
   * The transaction that decides the command. Its work must do nothing outside the database: in a dry run, or without
   * the consent that it needs, it is rolled back and the handler goes no further. A dry run thus shows the real amounts
   * and meets the real refusals.
   */
  readonly commit: <Decided extends Result>(work: (tx: Transaction) => Promise<Decided>) => Promise<Decided>;
  /** Saves the file that the command's `newFile` field names. A download takes `name`, if it is given. */
  readonly save: (content: string | Uint8Array, name?: string) => Promise<void>;
  /** Runs another command, which is logged as its own. This is how an approval carries out its proposal. */
  readonly runOther: (name: CommandName, typed: TypedInput, run: Run) => Promise<Outcome>;
}

export interface Run
  extends
    Pick<Caller<object>, 'name' | 'staffId' | 'origin' | 'save'>,
    Pick<Change, 'staffEmail' | 'approver'> {
  readonly dryRun?: boolean | undefined;
  /** The operator has agreed to an amount above the `confirm-above` setting. */
  readonly yes?: boolean | undefined;
  /** Runs last in the deciding transaction, if that is to be kept, and may still refuse. */
  readonly beforeKeeping?: (tx: Transaction, result: object, isLarge: boolean) => Promise<void>;
}

export interface Handler<Input, Result> {
  run(context: Context, input: Input, caller: Caller<Result>): Promise<Result>;
  /** For the command line, in place of the command's `says`. */
  print?(result: Result, done: boolean, input: Input): string;
  /** The command can start a marketplace: the command line creates a missing database. */
  readonly createsMarketplace?: true;
  /** Refuses a file that cannot be read, before a database is created for it. */
  check?(input: Input, now: number): Promise<unknown>;
}

export type Handlers<Commands extends Record<string, { readonly result?: object }>> = {
  readonly [Name in keyof Commands]: Handler<InputOf<Commands[Name]>, ResultOf<Commands[Name]>>;
};
