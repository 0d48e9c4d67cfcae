import { Command, Option } from 'commander';
import { wireInstant, wireMoney } from '#shared/contract/wire.ts';
import { withdrawalState } from '#shared/contract/withdrawals.ts';
import { formatMoney } from '#shared/money/format.ts';
import { utcDay } from '#shared/time.ts';
import { transact, type Transaction } from '../platform/context.ts';
import {
  approveWithdrawal,
  listWithdrawals,
  payOutDisabled,
  rejectWithdrawal,
} from '../withdrawals/decisions.ts';
import type { WithdrawalRecord } from '../withdrawals/tables.ts';
import { amountOf } from '../withdrawals/withdrawals.ts';
import { memberNamed } from './look-up.ts';
import {
  operatorCommand,
  printResult,
  readingCommand,
  withMarketplace,
  type DataOptions,
} from './operator-command.ts';

function asJson(withdrawal: WithdrawalRecord): object {
  const { reference, state, account_owner, iban, reason } = withdrawal;
  const [amount, t] = [wireMoney.encode(amountOf(withdrawal)), wireInstant.encode(withdrawal.requested_at)];
  return { reference_id: reference, state, amount, account_owner, iban, t, reason };
}

/** The owner's name is quoted, so that a member's line breaks cannot pass for further withdrawals. */
function asLine(withdrawal: WithdrawalRecord): string {
  const { reference, requested_at, iban, account_owner } = withdrawal;
  const amount = formatMoney(amountOf(withdrawal), 'en');
  return [reference, utcDay(requested_at), amount, iban, JSON.stringify(account_owner)].join('  ');
}

async function change(
  options: DataOptions,
  outcome: string,
  work: (tx: Transaction) => Promise<WithdrawalRecord>,
): Promise<void> {
  const withdrawal = await withMarketplace(options, 'refuse', (context) => transact(context, work));
  printResult(options, { ok: true, ...asJson(withdrawal) }, `${asLine(withdrawal)}\n${outcome}`);
}

const list = readingCommand('list')
  .description('list withdrawals, oldest first')
  .addOption(
    new Option('--state <state>')
      .choices(withdrawalState.options.map((state) => state.toLowerCase()))
      .default('pending'),
  )
  .action(async (options: DataOptions & { state: string }) => {
    const state = withdrawalState.parse(options.state.toUpperCase());
    const found = await withMarketplace(options, 'refuse', (context) => listWithdrawals(context, state));
    printResult(
      options,
      { withdrawals: found.map((each) => ({ ...asJson(each), email: each.email })) },
      found.map((each) => `${asLine(each)}  ${each.email}`).join('\n') ||
        `No withdrawal is ${options.state}.`,
    );
  });

const approve = operatorCommand('approve')
  .description('approve a pending withdrawal for good; then make the bank transfer')
  .argument('<reference>')
  .action((reference: string, options: DataOptions) =>
    change(options, 'Approved. Now make the transfer.', (tx) => approveWithdrawal(tx, reference)),
  );

const reject = operatorCommand('reject')
  .description('reject a pending withdrawal, and give its money back to the wallet')
  .argument('<reference>')
  .requiredOption('--reason <text>', 'shown to the member')
  .action((reference: string, options: DataOptions & { reason: string }) =>
    change(options, 'Rejected. The money is back in the wallet.', (tx) =>
      rejectWithdrawal(tx, reference, options.reason),
    ),
  );

const payout = operatorCommand('payout-disabled')
  .description('request a disabled member’s whole balance for them, to their bank account')
  .argument('<email>')
  .action((email: string, options: DataOptions) =>
    change(options, 'Pending. Approve it like any other.', async (tx) =>
      payOutDisabled(tx, (await memberNamed(tx, email)).id),
    ),
  );

export const withdrawalsCommand = new Command('withdrawals')
  .description('review and decide members’ withdrawals')
  .addCommand(list)
  .addCommand(approve)
  .addCommand(reject)
  .addCommand(payout);
