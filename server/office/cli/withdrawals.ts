import { Command } from 'commander';
import { holdNotice } from '#server/money/payout-hold.ts';
import {
  approveWithdrawal,
  payOutDisabled,
  recordPaidSinceBackup,
  rejectWithdrawal,
  returnWithdrawal,
} from '#server/money/withdrawals/decisions.ts';
import { findWithdrawal, listWithdrawals } from '#server/money/withdrawals/listing.ts';
import type { WithdrawalRecord } from '#server/money/withdrawals/tables.ts';
import { amountOf } from '#server/money/withdrawals/withdrawals.ts';
import type { Transaction } from '#server/platform/context.ts';
import { withdrawalState } from '#shared/contract/withdrawals.ts';
import { formatMoney } from '#shared/money/format.ts';
import { memberNamed } from '../commands/look-up.ts';
import { harmless } from '../commands/table.ts';
import { carryOut, moneyCommand, type MoneyOptions } from './money-command.ts';
import { printResult, readingCommand, withMarketplace, type DataOptions } from './operator-command.ts';
import { choiceOption } from './options.ts';
import { withdrawalJson, withdrawalTable } from './withdrawal-views.ts';

const REFERENCE = 'such as WDR-7K2M9QX4HB0T';

function change(
  options: MoneyOptions,
  says: { readonly would: string; readonly did: string },
  decide: (tx: Transaction) => Promise<WithdrawalRecord>,
): Promise<void> {
  return withMarketplace(options, 'refuse', (context) =>
    carryOut(context, options, {
      work: async (tx) => findWithdrawal(tx, (await decide(tx)).reference),
      amountOf,
      report: (changed, done) => ({
        json: withdrawalJson(changed),
        text: done
          ? `${withdrawalTable([changed])}\n${says.did}`
          : `${says.would}: ${formatMoney(amountOf(changed), 'en')} of ${changed.email}, for ${harmless(changed.account_owner)} at ${changed.iban}.`,
      }),
    }),
  );
}

const states = [...withdrawalState.options.map((state) => state.toLowerCase()), 'all'];

const list = readingCommand('list')
  .description('list withdrawals, oldest first')
  .addOption(choiceOption('--state <state>', 'pending by default, or all with --batch', states))
  .option('--batch <reference>', 'only those in this payout batch')
  .action(async (options: DataOptions & { state?: string; batch?: string }) => {
    const batch = options.batch?.trim().toUpperCase();
    const wanted = options.state ?? (batch === undefined ? 'pending' : 'all');
    const state = withdrawalState.safeParse(wanted.toUpperCase()).data;
    const [found, hold] = await withMarketplace(options, 'refuse', (context) =>
      Promise.all([listWithdrawals(context, { state, batch }), holdNotice(context)]),
    );
    const none = `There is no ${state ? `${wanted} ` : ''}withdrawal${batch ? ` in ${batch}` : ''}.`;
    printResult(
      options,
      { ok: true, withdrawals: found.map(withdrawalJson), held: hold !== null },
      [withdrawalTable(found, none), hold].filter(Boolean).join('\n'),
    );
  });

const approve = moneyCommand('approve')
  .description('approve one withdrawal for good, to pay it by hand; "payouts" pays many with a file')
  .argument('<reference>', REFERENCE)
  .option('--already-paid', 'after a restore: the bank has paid it since the backup')
  .action((reference: string, options: MoneyOptions & { alreadyPaid?: boolean }) =>
    options.alreadyPaid
      ? change(options, { would: 'Would record as paid', did: 'Recorded as paid. Make no transfer.' }, (tx) =>
          recordPaidSinceBackup(tx, reference),
        )
      : change(
          options,
          {
            would: 'Would approve for good',
            did: 'Approved. Unless it is in a batch, now make the transfer.',
          },
          (tx) => approveWithdrawal(tx, reference),
        ),
  );

const reject = moneyCommand('reject')
  .description('reject a pending withdrawal that is in no batch, and give its money back to the wallet')
  .argument('<reference>', REFERENCE)
  .requiredOption('--reason <text>', 'shown to the member')
  .action((reference: string, options: MoneyOptions & { reason: string }) =>
    change(
      options,
      {
        would: 'Would reject, and give back to the wallet',
        did: 'Rejected. The money is back in the wallet.',
      },
      (tx) => rejectWithdrawal(tx, reference, options.reason),
    ),
  );

const sendBack = moneyCommand('return')
  .description('record that the bank sent a batched or approved transfer back, and refill the wallet')
  .argument('<reference>', REFERENCE)
  .requiredOption('--reason <text>', 'the bank’s, shown to the member')
  .action((reference: string, options: MoneyOptions & { reason: string }) =>
    change(
      options,
      {
        would: 'Would record as returned, and give back to the wallet',
        did: 'Returned. The money is back in the wallet.',
      },
      (tx) => returnWithdrawal(tx, reference, options.reason),
    ),
  );

const payout = moneyCommand('payout-disabled')
  .description('request a disabled member’s whole balance for them, to their bank account')
  .argument('<email>', 'the member’s')
  .action((email: string, options: MoneyOptions) =>
    change(options, { would: 'Would request', did: 'Pending. Pay it like any other.' }, async (tx) =>
      payOutDisabled(tx, (await memberNamed(tx, email)).id),
    ),
  );

export const withdrawalsCommand = new Command('withdrawals')
  .description('review and decide members’ withdrawals')
  .addCommand(list)
  .addCommand(approve)
  .addCommand(reject)
  .addCommand(sendBack)
  .addCommand(payout);
