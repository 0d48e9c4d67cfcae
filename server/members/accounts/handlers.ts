import { transact } from '#server/platform/context.ts';
import type { accountRoutes } from '#shared/contract/accounts.ts';
import type { sessionRoutes } from '#shared/contract/sessions.ts';
import type { Handlers } from '../handler.ts';
import { countRegistration } from './attempts.ts';
import { sendEmailCode, verifyEmail } from './email-verification.ts';
import { profileOf, updateMember, type Welcome } from './members.ts';
import { requirePhone, setFirstPhone, verifyPhone } from './phone-verification.ts';
import { register } from './registration.ts';
import { endSession, refreshSession } from './sessions.ts';
import { signIn } from './sign-in.ts';

export const sessionHandlers: Handlers<typeof sessionRoutes> = {
  'session.signIn': (context, { email, password, ...more }, { address }) =>
    signIn(context, { email, address }, password, { ...more, method: 'password', address }),

  'session.refresh': (context, { refresh_token }, { address }) =>
    refreshSession(context, refresh_token, address),

  async 'session.signOut'(context, { refresh_token }) {
    await endSession(context, refresh_token);
    return null;
  },
};

export const accountHandlers = (welcome: Welcome): Handlers<typeof accountRoutes> => ({
  async 'account.register'(context, form, caller) {
    await countRegistration(context, { email: form.email, address: caller.address });
    return register(context, form, caller, welcome);
  },

  'account.sendEmailCode': (context, _input, { member }) =>
    transact(context, (tx) => sendEmailCode(tx, member.id, 'keep')),

  'account.resendEmailCode': (context, _input, { member }) =>
    transact(context, (tx) => sendEmailCode(tx, member.id, 'refuse')),

  'account.verifyEmail': (context, { code }, { member, baseUrl }) =>
    transact(context, async (tx) => profileOf(tx, await verifyEmail(tx, member.id, code), baseUrl)),

  'account.setPhone': (context, typed, { member }) =>
    transact(context, (tx) => setFirstPhone(tx, member.id, requirePhone(typed))),

  'account.verifyPhone': (context, typed, { member, baseUrl }) =>
    transact(context, async (tx) =>
      profileOf(tx, await verifyPhone(tx, member.id, requirePhone(typed), typed.verification_code), baseUrl),
    ),

  'account.profile': (context, _input, { member, baseUrl }) => profileOf(context, member, baseUrl),

  'account.setLanguage': async (context, { lang }, { member, baseUrl }) =>
    profileOf(context, await updateMember(context, member.id, { language: lang }), baseUrl),
});
