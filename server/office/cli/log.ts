import { listChanges } from '#server/platform/changes/changes.ts';
import { wireInstant } from '#shared/contract/wire.ts';
import { table, utcTime } from '../commands/table.ts';
import { printResult, readingCommand, withMarketplace, type DataOptions } from './operator-command.ts';
import { limitOption, parseDay } from './options.ts';

const quoted = (word: string): string => (/^[^\s"']+$/.test(word) ? word : JSON.stringify(word));

export const logCommand = readingCommand('log')
  .description('list who changed what and when, newest first')
  .option('--operator <name>', 'only this operator’s changes')
  .option('--since <date>', 'only from this day on', parseDay)
  .addOption(limitOption(50))
  .action(async (options: DataOptions & { operator?: string; since?: string; limit: number }) => {
    const { limit, operator, since } = options;
    const changes = await withMarketplace(options, 'refuse', (context) =>
      listChanges(context, { limit, operator: operator?.trim(), since: since ? Date.parse(since) : 0 }),
    );
    printResult(
      options,
      { ok: true, changes: changes.map(({ at, ...change }) => ({ t: wireInstant.encode(at), ...change })) },
      table(
        changes,
        {
          'When (UTC)': ({ at }) => utcTime(at),
          Who: ({ by }) => by,
          Command: (change) => [change.command, ...change.arguments.map(quoted)].join(' '),
        },
        'No change is recorded.',
      ),
    );
  });
