import type { Context, Transaction } from '#server/platform/context.ts';
import type { InputOf, ResultOf } from '#shared/office/command.ts';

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
}

export interface Handler<Input, Result> {
  run(context: Context, input: Input, caller: Caller<Result>): Promise<Result>;
  /** For the command line, in place of the command's `says`. */
  print?(result: Result, done: boolean, input: Input): string;
  /** The command can start a marketplace: the command line creates a missing database. */
  readonly createsMarketplace?: true;
}

export type Handlers<Commands extends Record<string, { readonly result?: object }>> = {
  readonly [Name in keyof Commands]: Handler<InputOf<Commands[Name]>, ResultOf<Commands[Name]>>;
};
