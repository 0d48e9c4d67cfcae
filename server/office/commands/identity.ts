import { checksOf, recordCheckInPerson, revokeVerification } from '#server/members/identity/checks.ts';
import { failureCauses } from '#server/members/identity/failures.ts';
import { identityStatus } from '#server/members/identity/handlers.ts';
import { identityRoutes } from '#shared/contract/identity.ts';
import { wireInstant } from '#shared/contract/wire.ts';
import { shownAmount } from '#shared/office/command.ts';
import type { identityCommands } from '#shared/office/commands/identity.ts';
import type { Handlers } from './handler.ts';
import { memberNamed } from './look-up.ts';
import { table, utcTime } from './table.ts';

const CHECKS_SHOWN = 20;

export const identityHandlers: Handlers<typeof identityCommands> = {
  'identity show': {
    async run(context, { email }) {
      const member = await memberNamed(context, email);
      const status = identityRoutes['identity.status'].data.encode(await identityStatus(context, member));
      const { verified, blocked, threshold, moved_in, moved_out, due_at } = status;
      const checks = (await checksOf(context, member.id, CHECKS_SHOWN)).map((check) => ({
        id: check.id,
        t: wireInstant.encode(check.changed_at),
        method: check.method,
        session: check.session,
        state: check.state,
        reason: check.failure && failureCauses[check.failure],
        document: check.document,
        staff: check.staff,
        note: check.note,
      }));
      return { email: member.email, verified, blocked, threshold, moved_in, moved_out, due_at, checks };
    },
    print: ({ email, verified, blocked, moved_in, moved_out, checks }) =>
      [
        `${email} is ${verified ? '' : 'not '}verified${blocked ? ', and cannot buy or withdraw' : ''}.`,
        `Over twelve months: ${shownAmount(moved_in, 'en')} in, ${shownAmount(moved_out, 'en')} out.`,
        table(
          checks,
          {
            'When (UTC)': ({ t }) => utcTime(t),
            State: ({ state }) => state,
            How: ({ staff, session, method }) => staff ?? session ?? method,
            Document: ({ document }) => document,
            Note: ({ note, reason }) => note ?? reason?.en,
          },
          'No check has been made.',
        ),
      ].join('\n'),
  },

  'identity record': {
    run: (_context, { email, note, ...seen }, { commit, name }) =>
      commit(async (tx) => {
        const member = await memberNamed(tx, email);
        await recordCheckInPerson(tx, member.id, { ...seen, staff: name, note: note ?? null });
        return { email: member.email };
      }),
  },

  'identity revoke': {
    run: (_context, { email, note }, { commit, name }) =>
      commit(async (tx) => {
        const member = await memberNamed(tx, email);
        await revokeVerification(tx, member.id, { staff: name, note });
        return { email: member.email };
      }),
  },
};
