import type { Context } from '#server/platform/context.ts';
import { newId } from '#server/platform/random.ts';
import type { PracticeOutcome } from '#shared/contract/identity.ts';
import { SECOND_MS } from '#shared/time.ts';
import type { Member } from '../accounts/members.ts';
import { fullName } from './names.ts';
import type { IdentityProvider, Observation } from './provider.ts';

export const PRACTICE_STALL_MS = 30 * SECOND_MS;

export function simulated(outcome: PracticeOutcome, member: Member): Observation {
  if (outcome === 'pass') return { state: 'VERIFIED', name: fullName(member) };
  if (outcome === 'fail') return { state: 'FAILED', failure: 'expired' };
  return { state: outcome === 'stall' ? 'PROCESSING' : 'CANCELLED' };
}

/** It has no page and sees no document: the member chooses the outcome. A stalled check passes after a while. */
export function practiceIdentity({ clock, random }: Context): IdentityProvider {
  return {
    method: 'practice',
    create: () => Promise.resolve({ session: newId(random), url: null }),
    observe({ state, changed_at }, member) {
      if (state === 'OPEN') return Promise.resolve({ state, url: null });
      const stalled = clock.now() < changed_at + PRACTICE_STALL_MS;
      const outcome = state === 'FAILED' ? 'fail' : stalled ? 'stall' : 'pass';
      return Promise.resolve(simulated(outcome, member));
    },
  };
}
