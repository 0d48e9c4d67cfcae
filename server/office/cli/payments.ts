import type { Command } from 'commander';
import { dismissIncident } from '#server/money/payments/incidents.ts';
import { paymentsInTrouble } from '#server/money/payments/troubles.ts';
import { transact } from '#server/platform/context.ts';
import { table } from '../commands/table.ts';
import {
  operatorCommand,
  printResult,
  readingCommand,
  withMarketplace,
  type DataOptions,
} from './operator-command.ts';

const dismiss = operatorCommand('dismiss')
  .description('take an incident that you have dealt with off the list; this moves no money')
  .argument('<incident>', 'as "payments" shows it')
  .action(async (typed: string, _options: DataOptions, command: Command) => {
    // `payments` has a --data and a --json too, and takes them wherever they stand.
    const options = command.optsWithGlobals<DataOptions>();
    const incident = await withMarketplace(options, 'refuse', (context) =>
      transact(context, (tx) => dismissIncident(tx, typed)),
    );
    printResult(options, { ok: true, incident }, `${incident} is dismissed.`);
  });

export const paymentsCommand = readingCommand('payments')
  .description(
    'list refunds under way, and what a provider refused, left unanswered or reported that is not booked',
  )
  .addCommand(dismiss)
  .action(async (options: DataOptions) => {
    const payments = await withMarketplace(options, 'refuse', paymentsInTrouble);
    const shown = table(
      payments,
      {
        Incident: ({ incident }) => incident,
        Purchase: ({ reference }) => reference,
        State: ({ state }) => state?.toLowerCase(),
        Provider: ({ provider }) => provider,
        'Its id': ({ provider_id }) => provider_id,
        Problem: ({ problem }) => problem,
      },
      'No payment needs attention.',
    );
    printResult(options, { ok: true, payments }, shown);
  });
