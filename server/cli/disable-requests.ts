import { utcDay } from '#shared/time.ts';
import { pendingRequests } from '../profile/disable-requests.ts';
import { printResult, readingCommand, withMarketplace, type DataOptions } from './operator-command.ts';

export const disableRequestsCommand = readingCommand('disable-requests')
  .description('list the members who have asked for their account to be disabled')
  .action(async (options: DataOptions) => {
    const requests = await withMarketplace(options, 'refuse', pendingRequests);
    // Quoted, so that a member's line breaks cannot pass for further requests.
    const lines = requests.map(({ t, email, reason }) => `${utcDay(t)}  ${email}  ${JSON.stringify(reason)}`);
    printResult(options, { requests }, lines.join('\n') || 'No request is pending.');
  });
