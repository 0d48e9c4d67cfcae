import { Command } from 'commander';
import { disableAccount } from '#server/market/trading/interventions.ts';
import {
  declineRequest,
  pendingRequestOf,
  pendingRequests,
} from '#server/members/profile/disable-requests.ts';
import { transact } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { wireInstant } from '#shared/contract/wire.ts';
import { utcDay } from '#shared/time.ts';
import { memberNamed } from '../commands/look-up.ts';
import { table } from '../commands/table.ts';
import {
  operatorCommand,
  printResult,
  readingCommand,
  withMarketplace,
  type DataOptions,
} from './operator-command.ts';

const list = readingCommand('list')
  .description('list the pending requests, oldest first')
  .action(async (options: DataOptions) => {
    const requests = await withMarketplace(options, 'refuse', pendingRequests);
    printResult(
      options,
      { ok: true, requests: requests.map((request) => ({ ...request, t: wireInstant.encode(request.t) })) },
      table(
        requests,
        { Requested: ({ t }) => utcDay(t), Member: ({ email }) => email, Reason: ({ reason }) => reason },
        'No request is pending.',
      ),
    );
  });

const accept = operatorCommand('accept')
  .description('disable the account of a member who asked for it, as "member disable" does')
  .argument('<email>', 'the member’s')
  .action((email: string, options: DataOptions) =>
    withMarketplace(options, 'refuse', async (context) => {
      const member = await memberNamed(context, email);
      if (!(await pendingRequestOf(context, member.id)))
        throw new OperatorError(`${member.email} has no pending request.`);
      await disableAccount(context, member.id);
      printResult(options, { ok: true, member_id: member.id }, `${member.email} is disabled.`);
    }),
  );

const decline = operatorCommand('decline')
  .description('keep the account open and tell its member why; they can ask again')
  .argument('<email>', 'the member’s')
  .requiredOption('--reason <text>', 'mailed to the member')
  .action((email: string, options: DataOptions & { reason: string }) =>
    withMarketplace(options, 'refuse', async (context) => {
      const member = await memberNamed(context, email);
      await transact(context, (tx) => declineRequest(tx, member.id, options.reason));
      printResult(
        options,
        { ok: true, member_id: member.id },
        `Declined. A mail to ${member.email} is queued.`,
      );
    }),
  );

export const disableRequestsCommand = new Command('disable-requests')
  .description('members’ requests to have their account disabled')
  .addCommand(list, { isDefault: true })
  .addCommand(accept)
  .addCommand(decline);
