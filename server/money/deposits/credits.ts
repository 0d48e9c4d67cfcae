import type { Context } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import type { Currency } from '#shared/money/money.ts';
import * as field from '#shared/rules/fields.ts';
import type { DepositTables } from './tables.ts';

export type ListedCredit = Readonly<DepositTables['bank_credits']> & {
  readonly email: string;
  readonly currency: Currency;
  readonly at: number;
  /** The reference of its reversal, and the reason given. */
  readonly reversal: string | null;
  readonly reason: string | null;
};

/** As it is stored: in capitals, without spaces. */
export function readBankReference(typed: string): string {
  const reference = field.reference.safeParse(typed).data?.replaceAll(/\s/g, '');
  if (!reference)
    throw new OperatorError(`The bank reference must have 1 to ${field.MAX_TEXT_LENGTH} characters.`);
  return reference;
}

interface CreditFilter {
  readonly memberId?: string | undefined;
  readonly bankReference?: string;
  readonly limit: number;
}

/** The transfers that have been credited, newest first. */
export function listCredits({ db }: Context, filter: CreditFilter): Promise<ListedCredit[]> {
  const { memberId, bankReference, limit } = filter;
  let query = db
    .selectFrom('bank_credits')
    .innerJoin('members', 'members.id', 'bank_credits.member_id')
    .innerJoin('ledger_entries', 'ledger_entries.reference', 'bank_credits.reference')
    .leftJoin('corrections', 'corrections.deposit', 'bank_credits.reference')
    .selectAll('bank_credits')
    .select(['email', 'currency', 'ledger_entries.at', 'corrections.reference as reversal', 'reason']);
  if (memberId !== undefined) query = query.where('bank_credits.member_id', '=', memberId);
  if (bankReference !== undefined) query = query.where('bank_reference', '=', bankReference);
  return query.orderBy('ledger_entries.id', 'desc').limit(limit).execute();
}

/** Of a bank reference's credits, only this one can still stand. */
export async function latestCredit(
  context: Context,
  bankReference: string,
): Promise<ListedCredit | undefined> {
  return (await listCredits(context, { bankReference, limit: 1 }))[0];
}
