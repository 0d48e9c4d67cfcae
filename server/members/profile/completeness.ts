import type { Profile } from '#shared/contract/accounts.ts';
import { Refusal } from '#shared/failures/failure.ts';
import type { AccountTables } from '../accounts/tables.ts';

type Details = Pick<
  AccountTables['members'],
  'first_name' | 'last_name' | 'country' | 'birth_date' | 'consented_at'
>;

/** What a social or quick sign-up did not ask. */
export function missingDetails(member: Details): Profile['missing'] {
  const personal = (['first_name', 'last_name', 'country', 'birth_date'] as const).filter(
    (name) => !member[name],
  );
  return member.consented_at === null ? [...personal, 'accept_terms', 'accept_privacy'] : personal;
}

/** Every quote and order passes through this. */
export function requireCompleteProfile(member: Details): void {
  if (missingDetails(member).length > 0) throw new Refusal('profile_incomplete');
}
