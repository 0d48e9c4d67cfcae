import { transact } from '#server/platform/context.ts';
import { authenticatorOf } from '#server/platform/second-factor/authenticator.ts';
import { recoveryCodesLeft } from '#server/platform/second-factor/recovery-codes.ts';
import type { securityRoutes } from '#shared/contract/security.ts';
import { profileOf } from '../accounts/members.ts';
import type { Handlers } from '../handler.ts';
import { devicesOf, signInsOf, signOutDevices } from './devices.ts';
import {
  finishSetup,
  removeSecondFactor,
  renewRecoveryCodes,
  startSetup,
  withBothFactors,
} from './second-factor.ts';

export const securityHandlers: Handlers<typeof securityRoutes> = {
  async 'security.overview'(context, _input, caller) {
    const { id } = caller.member;
    const since = (await authenticatorOf(context, id))?.confirmed_at;
    return {
      authenticator: since ? { since, recovery_codes_left: await recoveryCodesLeft(context, id) } : null,
      devices: await devicesOf(context, caller),
      sign_ins: await signInsOf(context, id),
    };
  },

  'security.startAuthenticator': (context, { password }, caller) => startSetup(context, caller, password),

  'security.confirmAuthenticator': async (context, { code }, caller) => ({
    recovery_codes: await transact(context, (tx) => finishSetup(tx, caller, code)),
  }),

  async 'security.removeAuthenticator'(context, given, { member, baseUrl }) {
    await withBothFactors(context, member, given, removeSecondFactor);
    return profileOf(context, member, baseUrl);
  },

  'security.renewRecoveryCodes': async (context, given, { member }) => ({
    recovery_codes: await withBothFactors(context, member, given, renewRecoveryCodes),
  }),

  async 'security.signOutDevice'(context, { device_id }, { member }) {
    await transact(context, (tx) => signOutDevices(tx, member.id, 'only', device_id));
    return null;
  },

  async 'security.signOutOthers'(context, _input, { member, sessionId }) {
    await transact(context, (tx) => signOutDevices(tx, member.id, 'allBut', sessionId));
    return null;
  },
};
