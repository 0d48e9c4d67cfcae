import type { z } from 'zod';
import { wireMoney } from '../contract/wire.ts';
import { formatMoney, moneyText } from '../money/format.ts';
import type { Language, Text } from '../text.ts';
import type { Field } from './fields.ts';
import type { Role } from './roles.ts';

export type Fields = Readonly<Record<string, Field>>;

/** An amount in a result: `{value, curr}`, in major units. */
export type Amount = z.input<typeof wireMoney>;

export function shownAmount(amount: Amount, language: Language): string {
  return formatMoney(wireMoney.decode(amount), language);
}

export function amountText(amount: Amount): Text {
  return moneyText(wireMoney.decode(amount));
}

interface Described<Given extends Fields> {
  /** Its button and its heading in the back office. */
  readonly title: Text;
  /** What it does, under that heading and in `--help`. */
  readonly summary: Text;
  readonly roles: readonly Role[];
  readonly fields: Given;
}

interface Effects<Result> {
  /** What was done, or else what would be, a sentence to a line. */
  says(result: Result, done: boolean, language: Language): string;
  /** All that it moves, in either direction. This gives it a dry run, and `--yes` above `confirm-above`. */
  amountOf?(result: Result): Amount | null;
  /** Why this result needs `--yes` whatever its amount, if it does. */
  cautionOf?(result: Result): string | null;
  /** Gives a dry run to a command that moves no money. */
  readonly hasDryRun?: true;
  /**
   * Puts it under four eyes: what the second person agrees to. It is carried out only if this is still the same, so it
   * holds no reference drawn on the way. Null for a result that needs no second person. `isLarge`: its amount is above
   * `confirm-above`.
   */
  terms?(result: Result, isLarge: boolean): unknown;
  /** The result of a dry run, without the references that were drawn and rolled back. */
  unsaved?(result: Result): Result;
}

/** An operator's command. Its result is plain JSON: what `--json` prints and what the back office receives. */
export type Command<Given extends Fields = Fields, Result extends object = object> = Described<Given> & {
  /** Never set: it carries the result's type. */
  readonly result?: Result;
} & ({ readonly changes: false } | ({ readonly changes: true } & Effects<Result>));

/** A command that cannot write. Called twice, so that the result's type is given and the fields' is inferred. */
export function reading<Result extends object>() {
  return <Given extends Fields>(command: Described<Given>): Command<Given, Result> => ({
    ...command,
    changes: false,
  });
}

/** A command whose changes are logged, with who made them. */
export function changing<Result extends object>() {
  return <Given extends Fields>(command: Described<Given> & Effects<Result>): Command<Given, Result> => ({
    ...command,
    changes: true,
  });
}

export function hasDryRun(command: Command): boolean {
  return command.changes && ('amountOf' in command || 'terms' in command || 'hasDryRun' in command);
}

export type InputOf<Defined> = Defined extends { readonly fields: infer Given }
  ? { readonly [Name in keyof Given]: Given[Name] extends Field<infer Value> ? Value : never }
  : never;

export type ResultOf<Defined extends { readonly result?: object }> = NonNullable<Defined['result']>;

/** How a run ended. Unless it is `done`, nothing changed. */
export interface Outcome<Result extends object = object> {
  readonly status: 'done' | 'dry run' | 'unconfirmed';
  readonly result: Result;
  /** The `confirm-above` setting, if the amount exceeds it. */
  readonly exceeds: Amount | null;
}
