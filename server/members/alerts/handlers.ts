import { transact } from '#server/platform/context.ts';
import type { alertRoutes } from '#shared/contract/alerts.ts';
import { lockMember, profileOf, updateMember } from '../accounts/members.ts';
import type { Handlers } from '../handler.ts';

export const alertHandlers: Handlers<typeof alertRoutes> = {
  'alerts.setMail': (context, { activity_mail }, { member, baseUrl }) =>
    transact(context, async (tx) => {
      const before = await lockMember(tx, member.id);
      const after = await updateMember(tx, member.id, {
        activity_mail: activity_mail ? 1 : 0,
        // What happened while mail was off is not sent late.
        mailed_count: before.activity_mail ? before.mailed_count : before.activity_count,
        mail_due: activity_mail ? before.mail_due : 0,
      });
      return profileOf(tx, after, baseUrl);
    }),
};
