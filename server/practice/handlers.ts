import { lockMember, updateMember } from '#server/members/accounts/members.ts';
import type { Handlers } from '#server/members/handler.ts';
import { completeSignIn, passSecondFactor } from '#server/members/security/sign-ins.ts';
import { transact } from '#server/platform/context.ts';
import { readSettings } from '#server/platform/settings.ts';
import type { practiceRoutes } from '#shared/contract/marketplace.ts';
import { Refusal } from '#shared/failures/failure.ts';

const INBOX_LENGTH = 100;

/** Also reads a number whose `+` was not escaped in the query, and so arrived as a space. */
function recipientOf(to: string): string {
  return to.includes('@') ? to.toLowerCase().replaceAll(' ', '+') : `+${to.replaceAll(/\D/g, '')}`;
}

export const practiceHandlers: Handlers<typeof practiceRoutes> = {
  'practice.inbox': ({ db }, { to }) =>
    db
      .selectFrom('outbox')
      .select(['channel', 'recipient as to', 'subject', 'body as text', 'created_at as t'])
      .where('state', '=', 'INBOX')
      .$call((query) => (to === undefined ? query : query.where('recipient', '=', recipientOf(to))))
      .orderBy('id', 'desc')
      .limit(INBOX_LENGTH)
      .execute(),

  async 'practice.signIn'(context, input, { language, address }) {
    const { sample_collector } = await readSettings(context);
    if (sample_collector === null) throw new Refusal('not_found');
    const arrival = { ...input, method: 'practice', address } as const;
    return transact(context, async (tx) => {
      await passSecondFactor(tx, await lockMember(tx, sample_collector), arrival);
      // The account is anyone's, so it takes on the language of whoever opens it.
      return completeSignIn(tx, await updateMember(tx, sample_collector, { language }), arrival);
    });
  },
};
