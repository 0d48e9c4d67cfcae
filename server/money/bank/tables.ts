import type { Generated, Selectable } from 'kysely';
import type { Currency } from '#shared/money/money.ts';
import type { MatchKind, WaitCause } from '#shared/office/bank-lines.ts';
import type { Movement, StatementFormat } from './files/statement.ts';

export interface BankTables {
  bank_statements: {
    id: Generated<number>;
    account: string | null;
    currency: Currency;
    format: StatementFormat;
    first_day: string;
    last_day: string;
    opening: number | null;
    closing: number | null;
    imported_at: number;
  };
  bank_lines: {
    id: Generated<number>;
    /** The first statement that brought it. */
    statement_id: number;
    /** Its entry's position there. The lines of a batch share it. */
    entry: number;
    day: string;
    currency: Currency;
    /** Negative when it left the account. */
    amount: number;
    bank_reference: string | null;
    label: string;
    party_name: string | null;
    party_iban: string | null;
    /** `erased` once its texts have gone with its member's personal data. */
    mark: Movement['mark'] | 'erased';
    /** Its texts, folded for searching. */
    words: string;
    /** Null once it is matched. */
    waits: WaitCause | null;
  };
  /** Keyed so that nothing in the books answers for two lines. */
  bank_matches: {
    /** Of the deposit, payout or other entry. */
    reference: string;
    kind: Exclude<MatchKind, 'recorded'> | 'offer' | 'reversal';
    line_id: number;
    amount: number;
    /** 1 if the match itself moved the money in the books. */
    booked: 0 | 1;
    at: number;
  };
}

export type StatementRecord = Selectable<BankTables['bank_statements']>;
export type LineRecord = Selectable<BankTables['bank_lines']>;
export type MatchRecord = BankTables['bank_matches'];

declare module '#server/platform/database/tables.ts' {
  interface Tables extends BankTables {}
}
