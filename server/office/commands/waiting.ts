import type { waitingCommands } from '#shared/office/commands/waiting.ts';
import { counters } from '../waiting.ts';
import type { Handlers } from './handler.ts';
import { figures, table } from './table.ts';

export const waitingHandlers: Handlers<typeof waitingCommands> = {
  waiting: {
    async run(context, _input, { staffId }) {
      const waiting = [];
      for (const { label, page, count } of counters)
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
