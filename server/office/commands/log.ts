import { countChanges, listChanges, THE_SERVER, type Change } from '#server/platform/changes/changes.ts';
import { wireInstant } from '#shared/contract/wire.ts';
import { shownArguments, type logCommands, type LoggedChange } from '#shared/office/commands/log.ts';
import type { Handlers } from './handler.ts';
import { table, utcTime } from './table.ts';

function sourceOf({ by, staffEmail, command }: Change): LoggedChange['from'] {
  if (staffEmail) return 'back office';
  return by === THE_SERVER && command === 'rates refresh' ? 'server' : 'command line';
}

export const logHandlers: Handlers<typeof logCommands> = {
  log: {
    async run(context, { since, ...input }) {
      const filter = { ...input, since: since ? Date.parse(since) : 0 };
      const changes = (await listChanges(context, filter)).map((change) => ({
        id: change.id,
        t: wireInstant.encode(change.at),
        by: change.by,
        from: sourceOf(change),
        by_email: change.staffEmail ?? null,
        approved_by: change.approver ?? null,
        command: change.command,
        arguments: change.arguments,
      }));
      return { changes, total: await countChanges(context, filter) };
    },
    print: ({ changes }) =>
      table(
        changes,
        {
          'When (UTC)': ({ t }) => utcTime(t),
          From: ({ from }) => from,
          Who: ({ by, by_email }) => (by_email ? `${by} <${by_email}>` : by),
          'Approved by': ({ approved_by }) => approved_by && `${approved_by.name} <${approved_by.email}>`,
          Command: (change) => `${change.command} ${shownArguments(change.arguments)}`,
        },
        'No change is recorded.',
      ),
  },
};
