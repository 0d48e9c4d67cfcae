import { Refusal } from '#shared/failures/failure.ts';
import type { Member } from './members.ts';

/** A frozen member moves nothing, and changes neither who they are nor where their codes and money go. */
export function requireNotFrozen({ frozen_reason }: Member): void {
  if (frozen_reason !== null) throw new Refusal('account_frozen');
}
