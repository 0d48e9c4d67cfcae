import { OperatorError } from '#server/platform/operator-error.ts';
import type { approvalCommands } from '#shared/office/commands/approvals.ts';
import { approve, closeProposal } from '../approvals/deciding.ts';
import { listProposals } from '../approvals/listing.ts';
import type { Handlers } from './handler.ts';
import { table, utcTime } from './table.ts';

export const approvalHandlers: Handlers<typeof approvalCommands> = {
  'approvals list': {
    run: listProposals,
    print: ({ proposals }) =>
      table(
        proposals,
        {
          Proposal: ({ id }) => id,
          'When (UTC)': ({ t }) => utcTime(t),
          By: ({ by }) => by,
          State: ({ state }) => state,
          'Decided by': ({ decided_by }) => decided_by,
          What: ({ says }) => says.en,
        },
        'There is no such proposal.',
      ),
  },

  'approvals approve': { run: (context, { proposal }, caller) => approve(context, proposal, caller) },

  'approvals decline': {
    run: (_context, { proposal, reason }, { commit, name, staffId }) =>
      commit(async (tx) => {
        if (!reason)
          throw new OperatorError({ en: 'Give a reason.', fr: 'Indiquez un motif.' }, { field: 'reason' });
        const decided_by = staffId === null ? `${name} (command line)` : name;
        await closeProposal(tx, proposal, { state: 'declined', decided_by, reason });
        return { id: proposal };
      }),
  },
};
