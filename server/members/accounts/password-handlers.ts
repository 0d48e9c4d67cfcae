import { networkOf } from '#server/platform/http/network.ts';
import type { passwordRoutes } from '#shared/contract/passwords.ts';
import type { Handlers } from '../handler.ts';
import { acceptSolution, newChallenge } from './captcha.ts';
import { profileOf } from './members.ts';
import { changePassword } from './password-change.ts';
import { openLink, requestReset, resetPassword } from './password-reset.ts';

export const passwordHandlers: Handlers<typeof passwordRoutes> = {
  async 'password.forgot'(context, { email }, { address }) {
    await requestReset(context, { email, address });
    return null;
  },

  async 'password.checkLink'(context, { forgot_pwd_token }) {
    const { email, expires_at } = await openLink(context, forgot_pwd_token);
    return { email, expires_at };
  },

  async 'password.checkEmail'(context, { email, forgot_password_token }) {
    const { expires_at } = await openLink(context, forgot_password_token, email);
    return { email, expires_at };
  },

  async 'password.reset'(context, { email, forgot_pwd_token, new_password, ...more }, { address }) {
    const arrival = { ...more, method: 'reset', address } as const;
    await resetPassword(context, { email, address }, forgot_pwd_token, new_password, arrival);
    return null;
  },

  'password.change': async (context, { old_password, new_password }, caller) =>
    profileOf(context, await changePassword(context, caller, old_password, new_password), caller.baseUrl),

  'captcha.challenge': (context) => newChallenge(context),

  'captcha.verify': async (context, { captchaValue }, { address }) => ({
    success: await acceptSolution(context, captchaValue, networkOf(address)),
  }),
};
