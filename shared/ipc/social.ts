import { z } from 'zod';
import { nothing } from '../contract/route.ts';
import { practicePerson, socialProvider } from '../contract/social.ts';
import { secondFactor } from '../rules/second-factor.ts';
import { operation } from './operation.ts';

/** What a simulated provider is told to do. */
const simulation = z.discriminatedUnion('act', [
  z.object({ act: z.literal('succeed'), person: practicePerson }),
  z.object({ act: z.enum(['decline', 'stall']) }),
]);
export type Simulation = z.output<typeof simulation>;

export type SocialOutcome =
  | { readonly outcome: 'signedIn'; readonly iev: 0 | 1 }
  | { readonly outcome: 'cancelled' };

export const socialOperations = {
  /**
   * Lasts until the member has finished with the provider. Starting another cancels it. After `second_factor_required`,
   * call it again with the code: the provider is not asked twice.
   */
  'social.start': operation(
    z.object({
      provider: socialProvider,
      simulation: simulation.optional(),
      second_factor: secondFactor.optional(),
    }),
  ).returns<SocialOutcome>(),
  'social.cancel': operation(nothing).returns<null>(),
};
