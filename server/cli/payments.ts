import { paymentsInTrouble } from '../payments/troubles.ts';
import { printResult, readingCommand, withMarketplace, type DataOptions } from './operator-command.ts';

export const paymentsCommand = readingCommand('payments')
  .description('list refunds under way, and payments whose provider gave no answer')
  .action(async (options: DataOptions) => {
    const payments = await withMarketplace(options, 'refuse', paymentsInTrouble);
    const lines = payments.map(({ reference, state, provider, provider_id, problem }) =>
      [reference, state, provider, provider_id, problem].filter(Boolean).join('  '),
    );
    printResult(options, { ok: true, payments }, lines.join('\n') || 'No payment needs attention.');
  });
