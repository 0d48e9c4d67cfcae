import { clearFlag, findNewFlags, storeFlags } from '#server/money/flags/flags.ts';
import { countFlags, listFlags } from '#server/money/flags/listing.ts';
import type { flagCommands } from '#shared/office/commands/flags.ts';
import { describeFlag } from '#shared/office/flags.ts';
import type { Handlers } from './handler.ts';
import { memberNamed } from './look-up.ts';
import { figures, table, utcTime } from './table.ts';

export const flagHandlers: Handlers<typeof flagCommands> = {
  'flags list': {
    async run(context, { email, state, kind, ...page }) {
      const member = email === undefined ? undefined : await memberNamed(context, email);
      const filter = { state, kind, memberId: member?.id };
      return { flags: await listFlags(context, filter, page), total: await countFlags(context, filter) };
    },
    print: ({ flags }) =>
      table(
        flags,
        {
          Flag: figures(({ id }) => id),
          'Raised (UTC)': ({ t }) => utcTime(t),
          Member: ({ name, email }) => `${name} <${email}>`,
          Seen: ({ kind, facts }) => describeFlag(kind, facts, 'en'),
          With: ({ others }) => others.join(', '),
          Cleared: ({ cleared }) => cleared && `${cleared.by}: ${cleared.note}`,
        },
        'No flag.',
      ),
  },

  'flags raise': {
    async run(context, _input, { commit }) {
      const found = await findNewFlags(context, 'everyone');
      return commit(async (tx) => {
        await storeFlags(tx, found);
        return { raised: found.length };
      });
    },
  },

  'flags clear': {
    run: (_context, { flag, note }, { commit, name }) =>
      commit(async (tx) => ({ id: flag, ...(await clearFlag(tx, flag, { by: name, note })) })),
  },
};
