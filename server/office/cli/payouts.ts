import { extname } from 'node:path';
import { Command } from 'commander';
import { holdNotice, releasePayouts } from '#server/money/payout-hold.ts';
import {
  confirmBatch,
  createBatch,
  exportBatch,
  listBatches,
  returnBatch,
  type BatchPlan,
  type BatchTerms,
  type ListedBatch,
} from '#server/money/withdrawals/batches.ts';
import type { ListedWithdrawal } from '#server/money/withdrawals/listing.ts';
import type { BankFormat } from '#server/money/withdrawals/tables.ts';
import { amountOf } from '#server/money/withdrawals/withdrawals.ts';
import { transact, type Transaction } from '#server/platform/context.ts';
import { readIdentity } from '#server/platform/marketplace.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { count } from '#server/platform/spreadsheets/problem.ts';
import { wireInstant, wireMoney } from '#shared/contract/wire.ts';
import { formatMoney } from '#shared/money/format.ts';
import { money, sum, type Currency, type Money } from '#shared/money/money.ts';
import { figures, table, utcTime } from '../commands/table.ts';
import {
  carryOut,
  moneyCommand,
  type MoneyOptions,
  type Report,
  type ReportedAction,
} from './money-command.ts';
import { withNewFile } from './new-file.ts';
import {
  operatorCommand,
  printResult,
  readingCommand,
  withMarketplace,
  type DataOptions,
} from './operator-command.ts';
import { limitOption, parseCurrency } from './options.ts';
import { withdrawalJson, withdrawalTable } from './withdrawal-views.ts';

const BATCH = 'such as PAY-7K2M9QX4HB0T';

function formatOf(file: string): BankFormat {
  const extension = extname(file).toLowerCase();
  if (extension === '.xml') return 'sepa';
  if (extension === '.csv') return 'csv';
  throw new OperatorError(`${file} must end in .xml, for SEPA, or in .csv.`);
}

const nextStep = (reference: string, file: string): string =>
  `Wrote ${file}. Give it to the bank, and once the transfers are made, run "payouts confirm ${reference}".`;

const totalOf = (withdrawals: readonly ListedWithdrawal[], currency: Currency): Money =>
  sum(withdrawals.map(amountOf), currency);

type Batch = BatchPlan & { readonly reference: string | null };

function reportBatch(batch: Batch, currency: Currency, file: string, done: boolean): Report {
  const { withdrawals, leftOut } = batch;
  const [reference, total] = [done ? batch.reference : null, totalOf(withdrawals, currency)];
  const lines = [
    withdrawalTable(withdrawals, `No withdrawal in ${currency} is ready for a batch.`),
    withdrawals.length > 0 && `${count(withdrawals.length, 'transfer')}, ${formatMoney(total, 'en')} in all.`,
    ...leftOut.map((each) => `Left out ${each.reference}: ${each.cause}.`),
    reference === null ? 'No file was written.' : nextStep(reference, file),
  ];
  return {
    json: {
      reference,
      file: reference && file,
      total: wireMoney.encode(total),
      withdrawals: withdrawals.map((each) => withdrawalJson({ ...each, batch: reference })),
      left_out: leftOut,
    },
    text: lines.filter(Boolean).join('\n'),
  };
}

const create = moneyCommand('create')
  .description('put the pending withdrawals of one currency in a batch, and write its file for the bank')
  .argument('<file>', 'a new file: .xml for SEPA (pain.001.001.09), or .csv')
  .option('--currency <currency>', 'EURO or USD', parseCurrency, 'EURO')
  .action((file: string, options: MoneyOptions & Pick<BatchTerms, 'currency'>) =>
    withMarketplace(options, 'refuse', async (context) => {
      const { currency } = options;
      const terms = { currency, format: formatOf(file) };
      if ((await readIdentity(context)).play_money)
        console.error('Warning: this database holds practice funds. Never give its files to a bank.');
      const batching: ReportedAction<Batch> = {
        work: (tx) => createBatch(tx, terms),
        amountOf: ({ withdrawals }) => totalOf(withdrawals, currency),
        report: (batch, done) => reportBatch(batch, currency, file, done),
      };
      if (options.dryRun) return carryOut(context, options, batching);
      // The batch commits before its file is written: no file may exist whose withdrawals could enter another.
      return withNewFile(file, (save) =>
        carryOut(context, options, {
          ...batching,
          async finish({ reference }) {
            if (reference === null) return;
            await transact(context, (tx) => exportBatch(tx, reference, save)).catch((error: Error) => {
              throw new OperatorError(
                `${reference} was made, but ${file} could not be written (${error.message}). Nothing is lost: run "payouts export ${reference} FILE".`,
              );
            });
          },
        }),
      );
    }),
  );

const exportFile = operatorCommand('export')
  .description('write the file of a batch whose first write failed')
  .argument('<batch>', BATCH)
  .argument('<file>', 'a new file')
  .action((typed: string, file: string, options: DataOptions) =>
    withMarketplace(options, 'refuse', async (context) => {
      const { reference } = await withNewFile(file, (save) =>
        transact(context, (tx) => exportBatch(tx, typed, save)),
      );
      printResult(options, { ok: true, reference, file }, nextStep(reference, file));
    }),
  );

function decide(
  options: MoneyOptions,
  verb: string,
  work: (tx: Transaction) => Promise<ListedWithdrawal[]>,
): Promise<void> {
  // A batch has one currency.
  const total = (decided: ListedWithdrawal[]): Money => totalOf(decided, decided[0]?.currency ?? 'EURO');
  return withMarketplace(options, 'refuse', (context) =>
    carryOut(context, options, {
      work,
      amountOf: total,
      report: (decided, done) => ({
        json: { withdrawals: decided.map(withdrawalJson) },
        text: `${withdrawalTable(decided)}\n${count(decided.length, 'withdrawal')} ${done ? '' : 'would be '}${verb}, ${formatMoney(total(decided), 'en')} in all.`,
      }),
    }),
  );
}

const confirm = moneyCommand('confirm')
  .description('record that the bank has made a batch’s transfers, which approves its pending withdrawals')
  .argument('<batch>', BATCH)
  .action((batch: string, options: MoneyOptions) =>
    decide(options, 'approved', (tx) => confirmBatch(tx, batch)),
  );

const sendBack = moneyCommand('return')
  .description('record that the bank refused a whole file, which gives its pending withdrawals back')
  .argument('<batch>', BATCH)
  .requiredOption('--reason <text>', 'shown to the members')
  .action((batch: string, options: MoneyOptions & { reason: string }) =>
    decide(options, 'given back', (tx) => returnBatch(tx, batch, options.reason)),
  );

function stateOf({ pending, exported_at }: ListedBatch): string {
  if (pending === 0) return 'closed';
  return exported_at === null ? 'not exported' : 'at the bank';
}

const list = readingCommand('list')
  .description('list batches, newest first; "withdrawals list --batch" shows what one holds')
  .addOption(limitOption(50))
  .action(async (options: DataOptions & { limit: number }) => {
    const [found, hold] = await withMarketplace(options, 'refuse', (context) =>
      Promise.all([listBatches(context, options.limit), holdNotice(context)]),
    );
    const batches = found.map((batch) => ({
      reference: batch.reference,
      t: wireInstant.encode(batch.created_at),
      format: batch.format,
      state: stateOf(batch),
      total: wireMoney.encode(money(batch.total, batch.currency)),
      transfers: batch.transfers,
      pending: batch.pending,
      returned: batch.returned,
    }));
    const shown = table(
      found,
      {
        Batch: ({ reference }) => reference,
        'Made (UTC)': ({ created_at }) => utcTime(created_at),
        File: ({ format }) => format.toUpperCase(),
        State: stateOf,
        Total: figures(({ total, currency }) => formatMoney(money(total, currency), 'en')),
        Transfers: figures(({ transfers }) => transfers),
        Pending: figures(({ pending }) => pending),
        Returned: figures(({ returned }) => returned),
      },
      'No payout batch has been made.',
    );
    printResult(
      options,
      { ok: true, batches, held: hold !== null },
      [shown, hold].filter(Boolean).join('\n'),
    );
  });

const release = operatorCommand('release')
  .description('lift the hold that a restore puts on money going out')
  .requiredOption('--reason <text>', 'what you have compared, for the log')
  .action(async (options: DataOptions & { reason: string }) => {
    if (options.reason.trim() === '') throw new OperatorError('Say with --reason what you have compared.');
    await withMarketplace(options, 'refuse', (context) => transact(context, releasePayouts));
    printResult(
      options,
      { ok: true, held: false },
      'Released. Withdrawals can be paid again, and refunds resume.',
    );
  });

export const payoutsCommand = new Command('payouts')
  .description('pay withdrawals in batches, with a file for the bank')
  .addCommand(create)
  .addCommand(confirm)
  .addCommand(sendBack)
  .addCommand(exportFile)
  .addCommand(list)
  .addCommand(release);
