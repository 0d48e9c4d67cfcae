import { Command } from 'commander';
import { creditTransfer } from '#server/money/deposits/bank-transfers.ts';
import { transact } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { wireMoney } from '#shared/contract/wire.ts';
import { formatMoney } from '#shared/money/format.ts';
import * as field from '#shared/rules/fields.ts';
import { operatorCommand, printResult, withMarketplace, type DataOptions } from './operator-command.ts';
import { hundredthsOf } from './typed-amount.ts';

interface Options extends DataOptions {
  readonly amount: string;
  readonly bankReference: string;
  readonly currency?: string;
}

const credit = operatorCommand('credit')
  .description('credit a member’s wallet with a transfer that has reached the bank')
  .argument('<transfer-reference>', 'the member’s, as quoted on the transfer')
  .requiredOption('--amount <amount>', 'in the wallet’s currency')
  .requiredOption('--bank-reference <text>', 'the bank’s identifier of the transfer; each is credited once')
  .option('--currency <currency>', 'refuse unless the wallet is in this currency')
  .action(async (transferReference: string, options: Options) => {
    const currency = field.currency.optional().safeParse(options.currency);
    if (!currency.success) throw new OperatorError('The currency must be USD or EURO.');
    const transfer = {
      transferReference,
      bankReference: options.bankReference,
      cents: hundredthsOf(options.amount),
      currency: currency.data,
    };
    const { reference, email, amount, repeated } = await withMarketplace(options, 'refuse', (context) =>
      transact(context, (tx) => creditTransfer(tx, transfer)),
    );
    printResult(
      options,
      { ok: true, reference_id: reference, email, amount: wireMoney.encode(amount), repeated },
      `${repeated ? 'Already credited' : 'Credited'} ${formatMoney(amount, 'en')} to ${email} as ${reference}.`,
    );
  });

export const depositsCommand = new Command('deposits')
  .description('fund wallets from bank transfers')
  .addCommand(credit);
