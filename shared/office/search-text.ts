import { lettersOf } from '../text.ts';

export interface Searched {
  readonly first_name: string;
  readonly last_name: string;
  readonly email: string;
  readonly phone_code?: string | null | undefined;
  readonly phone_number?: string | null | undefined;
}

/** What staff find a member by. It is stored, so a change here needs a migration. */
export function searchTextOf({ first_name, last_name, email, phone_code, phone_number }: Searched): string {
  return [first_name + last_name, email, `${phone_code ?? ''}${phone_number ?? ''}`].map(lettersOf).join(' ');
}
