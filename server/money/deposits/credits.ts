import { sql, type RawBuilder } from 'kysely';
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
    throw new OperatorError({
      en: `The bank reference must have 1 to ${field.MAX_TEXT_LENGTH} characters.`,
      fr: `La référence bancaire doit compter de 1 à ${field.MAX_TEXT_LENGTH} caractères.`,
    });
  return reference;
}

interface CreditFilter {
  readonly memberId?: string | undefined;
  readonly bankReference?: string;
  /** Any part of the member's e-mail address, or of either reference. */
  readonly search?: string | undefined;
}

function matching({ memberId, bankReference, search }: CreditFilter): RawBuilder<boolean> {
  const pattern = `%${search?.replaceAll(/\s/g, '').replaceAll(/[!%_]/g, '!$&')}%`;
  const words = sql`email || ' ' || bank_reference || ' ' || bank_credits.reference`;
  const conditions = [
    sql`true`,
    memberId !== undefined && sql`bank_credits.member_id = ${memberId}`,
    bankReference !== undefined && sql`bank_reference = ${bankReference}`,
    search && sql`lower(${words}) like lower(${pattern}) escape '!'`,
  ];
  return sql`${sql.join(conditions.filter(Boolean), sql` and `)}`;
}

/** The transfers that have been credited, newest first. */
export function listCredits(
  { db }: Context,
  filter: CreditFilter & { readonly limit: number; readonly offset?: number },
): Promise<ListedCredit[]> {
  return db
    .selectFrom('bank_credits')
    .innerJoin('members', 'members.id', 'bank_credits.member_id')
    .innerJoin('ledger_entries', 'ledger_entries.reference', 'bank_credits.reference')
    .leftJoin('corrections', 'corrections.deposit', 'bank_credits.reference')
    .selectAll('bank_credits')
    .select(['email', 'currency', 'ledger_entries.at', 'corrections.reference as reversal', 'reason'])
    .where(matching(filter))
    .orderBy('ledger_entries.id', 'desc')
    .limit(filter.limit)
    .offset(filter.offset ?? 0)
    .execute();
}

export async function countCredits({ db }: Context, filter: CreditFilter): Promise<number> {
  const { total } = await db
    .selectFrom('bank_credits')
    .innerJoin('members', 'members.id', 'bank_credits.member_id')
    .select((row) => row.fn.countAll<number>().as('total'))
    .where(matching(filter))
    .executeTakeFirstOrThrow();
  return total;
}

/** Of a bank reference's credits, only this one can still stand. */
export async function latestCredit(
  context: Context,
  bankReference: string,
): Promise<ListedCredit | undefined> {
  return (await listCredits(context, { bankReference, limit: 1 }))[0];
}
