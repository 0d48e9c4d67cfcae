import { Command } from 'commander';
import { creditTransfer } from '#server/money/deposits/bank-transfers.ts';
import { listCredits } from '#server/money/deposits/credits.ts';
import { wireInstant, wireMoney } from '#shared/contract/wire.ts';
import { formatMoney } from '#shared/money/format.ts';
import { money, type Currency } from '#shared/money/money.ts';
import { reverseDepositCommand } from './corrections.ts';
import { memberNamed } from './look-up.ts';
import { carryOut, moneyCommand, type MoneyOptions } from './money-command.ts';
import { printResult, readingCommand, withMarketplace, type DataOptions } from './operator-command.ts';
import { limitOption, parseCurrency } from './options.ts';
import { figures, table, utcTime } from './table.ts';
import { hundredthsOf } from './typed-amount.ts';

interface CreditOptions extends MoneyOptions {
  readonly amount: string;
  readonly currency: Currency;
  readonly bankReference: string;
}

const credit = moneyCommand('credit')
  .description('credit a member’s wallet with a transfer that has reached the bank')
  .argument('<transfer-reference>', 'the member’s, as quoted on the transfer')
  .requiredOption('--amount <amount>', 'what reached the bank')
  .requiredOption('--currency <currency>', 'EURO or USD; it must be the wallet’s', parseCurrency)
  .requiredOption('--bank-reference <text>', 'the bank’s identifier of the transfer; each is credited once')
  .action((transferReference: string, options: CreditOptions) => {
    const amount = money(hundredthsOf(options.amount), options.currency);
    return withMarketplace(options, 'refuse', (context) =>
      carryOut(context, options, {
        work: (tx) => creditTransfer(tx, { transferReference, bankReference: options.bankReference, amount }),
        amountOf: ({ repeated }) => (repeated ? money(0, amount.currency) : amount),
        report({ reference, email, repeated }, done) {
          const known = done || repeated ? reference : null;
          const verb = repeated ? 'Already credited' : done ? 'Credited' : 'Would credit';
          return {
            json: { reference_id: known, email, amount: wireMoney.encode(amount), repeated },
            text: `${verb} ${formatMoney(amount, 'en')} to ${email}${known ? ` as ${known}` : ''}.`,
          };
        },
      }),
    );
  });

const list = readingCommand('list')
  .description('list the transfers credited, newest first')
  .argument('[email]', 'only this member’s')
  .addOption(limitOption(50))
  .action(async (email: string | undefined, options: DataOptions & { limit: number }) => {
    const found = await withMarketplace(options, 'refuse', async (context) => {
      const member = email === undefined ? undefined : await memberNamed(context, email);
      return listCredits(context, { memberId: member?.id, limit: options.limit });
    });
    const deposits = found.map((each) => ({
      reference_id: each.reference,
      bank_reference: each.bank_reference,
      t: wireInstant.encode(each.at),
      email: each.email,
      amount: wireMoney.encode(money(each.amount, each.currency)),
      reversal: each.reversal,
      reason: each.reason,
    }));
    const shown = table(
      found,
      {
        'Credited (UTC)': ({ at }) => utcTime(at),
        'Bank reference': ({ bank_reference }) => bank_reference,
        Deposit: ({ reference }) => reference,
        Member: (each) => each.email,
        Amount: figures(({ amount, currency }) => formatMoney(money(amount, currency), 'en')),
        Reversed: ({ reason }) => reason,
      },
      'No transfer has been credited.',
    );
    printResult(options, { ok: true, deposits }, shown);
  });

export const depositsCommand = new Command('deposits')
  .description('fund wallets from bank transfers')
  .addCommand(credit)
  .addCommand(reverseDepositCommand)
  .addCommand(list);
