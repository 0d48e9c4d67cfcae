import { transact } from '#server/platform/context.ts';
import type { profileRoutes } from '#shared/contract/profile.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { invalidField } from '#shared/rules/messages.ts';
import { birthDateFault } from '#shared/rules/person.ts';
import { utcDay } from '#shared/time.ts';
import { requireNotFrozen } from '../accounts/frozen.ts';
import { lockMember, profileOf, updateMember } from '../accounts/members.ts';
import { confirmPassword } from '../accounts/passwords.ts';
import { requirePhone } from '../accounts/phone-verification.ts';
import type { Handlers } from '../handler.ts';
import { announce } from './announcements.ts';
import { bankRecordOf, saveBankRecord } from './bank.ts';
import { pendingRequestOf, requestDisable } from './disable-requests.ts';
import { finishEmailChange, startEmailChange } from './email-change.ts';
import { finishPhoneChange, startPhoneChange } from './phone-change.ts';
import { setPicture } from './picture.ts';

export const profileHandlers: Handlers<typeof profileRoutes> = {
  async 'profile.update'(context, changes, { member, baseUrl }) {
    requireNotFrozen(member);
    const fault = changes.birth_date && birthDateFault(changes.birth_date, utcDay(context.clock.now()));
    if (fault) throw new Refusal(invalidField('birth_date', fault));
    const updated =
      Object.keys(changes).length > 0 ? await updateMember(context, member.id, changes) : member;
    return profileOf(context, updated, baseUrl);
  },

  'profile.setPicture': async (context, { image }, { member, baseUrl }) =>
    profileOf(context, await setPicture(context, member.id, image), baseUrl),

  async 'profile.changeEmail'(context, { email, password }, { member }) {
    requireNotFrozen(member);
    await confirmPassword(context, member, password);
    return transact(context, (tx) => startEmailChange(tx, member.id, email));
  },

  'profile.confirmEmail': (context, { email, code }, { member, baseUrl }) =>
    transact(context, async (tx) =>
      profileOf(tx, await finishEmailChange(tx, member.id, email, code), baseUrl),
    ),

  async 'profile.changePhone'(context, typed, { member }) {
    requireNotFrozen(member);
    const phone = requirePhone(typed);
    await confirmPassword(context, member, typed.password);
    return transact(context, (tx) => startPhoneChange(tx, member.id, phone));
  },

  'profile.confirmPhone': (context, typed, { member, baseUrl }) =>
    transact(context, async (tx) =>
      profileOf(
        tx,
        await finishPhoneChange(tx, member.id, requirePhone(typed), typed.verification_code),
        baseUrl,
      ),
    ),

  'profile.bank': (context, _input, { member }) => bankRecordOf(context, member.id),

  async 'profile.setBank'(context, { password, ...record }, { member }) {
    requireNotFrozen(member);
    await saveBankRecord(context, member, record, password);
    return record;
  },

  'profile.setPaypal': (context, { email }, { member, baseUrl }) =>
    transact(context, async (tx) => {
      const before = await lockMember(tx, member.id);
      requireNotFrozen(before);
      if (before.paypal_email !== email) await announce(tx, before, 'paypal', email);
      return profileOf(tx, await updateMember(tx, member.id, { paypal_email: email }), baseUrl);
    }),

  'profile.removePaypal': async (context, _input, { member, baseUrl }) =>
    profileOf(context, await updateMember(context, member.id, { paypal_email: null }), baseUrl),

  'profile.disableRequest': (context, _input, { member }) => pendingRequestOf(context, member.id),

  'profile.requestDisable': (context, { reason }, { member }) =>
    transact(context, (tx) => requestDisable(tx, member.id, reason)),
};
