import type { Member } from '../accounts/members.ts';
import type { FailureCause } from './failures.ts';
import type { CheckRecord } from './tables.ts';

/** What a provider says of a check. `name` is the one on the document: it is compared, and never stored. */
export type Observation =
  | { readonly state: 'OPEN'; readonly url: string | null }
  | { readonly state: 'PROCESSING' | 'CANCELLED' }
  | { readonly state: 'FAILED'; readonly failure: FailureCause }
  | { readonly state: 'VERIFIED'; readonly name: string };

/** The provider is down, or refuses the operator's account. The message is logged, so it holds no secret. */
export class IdentityProviderError extends Error {}

export interface IdentityProvider {
  readonly method: 'stripe' | 'practice';
  /** `url` is the page on which the member shows their document. */
  create(member: Member): Promise<{ readonly session: string; readonly url: string | null }>;
  observe(check: CheckRecord, member: Member): Promise<Observation>;
}
