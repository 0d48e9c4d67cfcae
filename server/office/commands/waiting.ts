import { commands } from '#shared/office/commands.ts';
import type { waitingCommands } from '#shared/office/commands/waiting.ts';
import { currentStaff } from '../staff/staff.ts';
import { counters } from '../waiting.ts';
import type { Handlers } from './handler.ts';
import { figures, table } from './table.ts';

export const waitingHandlers: Handlers<typeof waitingCommands> = {
  waiting: {
    async run(context, _input, { staffId }) {
      const staff =
        staffId === null
          ? null
          : await currentStaff(context).where('id', '=', staffId).executeTakeFirstOrThrow();
      const shown = counters.filter(({ reads }) => !staff || commands[reads].roles.includes(staff.role));
      const waiting = [];
      for (const { label, page, count } of shown)
        waiting.push({ label, page, count: await count(context, staffId) });
      return { waiting };
    },
    print: ({ waiting }) =>
      table(
        waiting.filter(({ count }) => count > 0),
        { Waiting: ({ label }) => label.en, Count: figures(({ count }) => count) },
        'Nothing is waiting.',
      ),
  },
};
