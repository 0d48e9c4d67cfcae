import { paymentsInTrouble } from '#server/money/payments/troubles.ts';
import { printResult, readingCommand, withMarketplace, type DataOptions } from './operator-command.ts';
import { table } from './table.ts';

export const paymentsCommand = readingCommand('payments')
  .description('list refunds under way, and payments whose provider gave no answer')
  .action(async (options: DataOptions) => {
    const payments = await withMarketplace(options, 'refuse', paymentsInTrouble);
    const shown = table(
      payments,
      {
        Purchase: ({ reference }) => reference,
        State: ({ state }) => state.toLowerCase(),
        Provider: ({ provider }) => provider,
        'Its id': ({ provider_id }) => provider_id,
        Problem: ({ problem }) => problem,
      },
      'No payment needs attention.',
    );
    printResult(options, { ok: true, payments }, shown);
  });
