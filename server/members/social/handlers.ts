import { transact } from '#server/platform/context.ts';
import type { socialRoutes } from '#shared/contract/social.ts';
import { profileOf, type Welcome } from '../accounts/members.ts';
import type { Handlers } from '../handler.ts';
import { completeProfile } from '../profile/complete-profile.ts';
import { issueNonce } from './nonces.ts';
import { providerNamed } from './providers.ts';
import { signInWithProvider } from './sign-in.ts';
import { simulatedToken } from './simulated-provider.ts';

export const socialHandlers = (welcome: Welcome): Handlers<typeof socialRoutes> => ({
  'social.begin': async (context, { token_type }) => ({
    client: (await providerNamed(context, token_type)).client,
    nonce: issueNonce(context, token_type),
  }),

  'social.signIn': (context, request, caller) => signInWithProvider(context, request, caller, welcome),

  'social.practiceToken': async (context, request) => ({ token: await simulatedToken(context, request) }),

  'account.complete': (context, form, { member, baseUrl }) =>
    transact(context, async (tx) => profileOf(tx, await completeProfile(tx, member.id, form), baseUrl)),
});
