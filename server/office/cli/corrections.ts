import { adjustWallet, reverseDeposit, type Correction } from '#server/money/deposits/corrections.ts';
import { listWithdrawals } from '#server/money/withdrawals/listing.ts';
import type { Transaction } from '#server/platform/context.ts';
import { wireMoney } from '#shared/contract/wire.ts';
import { formatMoney } from '#shared/money/format.ts';
import { money, negate, type Currency } from '#shared/money/money.ts';
import { memberNamed } from '../commands/look-up.ts';
import { carryOut, moneyCommand, type MoneyOptions, type Report } from './money-command.ts';
import { withMarketplace } from './operator-command.ts';
import { parseCurrency } from './options.ts';
import { signedHundredthsOf } from './typed-amount.ts';

const REASON = 'the member reads it in History and by mail';

interface Outcome extends Correction {
  /** The member's withdrawals that could still be rejected, to repay what is owed. */
  readonly rejectable: readonly string[];
}

function report(
  { reference, member, amount, owed, deposit, reason, rejectable }: Outcome,
  done: boolean,
): Report {
  const size = formatMoney(amount.cents < 0 ? negate(amount) : amount, 'en');
  const action =
    amount.cents < 0
      ? `${done ? 'Took' : 'Would take'} ${size} from`
      : `${done ? 'Added' : 'Would add'} ${size} to`;
  const lines = [
    `${action} ${member.email}${deposit ? `, reversing ${deposit}` : ''}${done ? `, as ${reference}` : ''}.`,
    owed.cents > 0 &&
      `The wallet cannot give ${formatMoney(owed, 'en')} of it. That is owed: the member’s bids are cancelled to repay it, and their orders and withdrawals wait until it is repaid.`,
    rejectable.length > 0 && `Rejecting their pending ${rejectable.join(', ')} would go towards it.`,
    done && 'A mail with the reason is queued.',
  ];
  return {
    json: {
      reference_id: done ? reference : null,
      email: member.email,
      amount: wireMoney.encode(amount),
      owed: wireMoney.encode(owed),
      reverses: deposit,
      reason,
    },
    text: lines.filter(Boolean).join('\n'),
  };
}

function correct(options: MoneyOptions, make: (tx: Transaction) => Promise<Correction>): Promise<void> {
  async function work(tx: Transaction): Promise<Outcome> {
    const correction = await make(tx);
    const pending = { memberId: correction.member.id, state: 'PENDING', batch: null } as const;
    const rejectable = correction.owed.cents > 0 ? await listWithdrawals(tx, pending) : [];
    return { ...correction, rejectable: rejectable.map(({ reference }) => reference) };
  }
  return withMarketplace(options, 'refuse', (context) =>
    carryOut(context, options, { work, amountOf: ({ amount }) => amount, report }),
  );
}

export const reverseDepositCommand = moneyCommand('reverse')
  .description('take back a deposit credited by mistake; its bank reference can then be credited again')
  .argument('<bank-reference>', 'the one that it was credited with')
  .requiredOption('--reason <text>', REASON)
  .action((bankReference: string, options: MoneyOptions & { reason: string }) =>
    correct(options, (tx) => reverseDeposit(tx, bankReference, options.reason)),
  );

export const adjustCommand = moneyCommand('adjust')
  .description('add an amount to a member’s wallet, or take one from it, with a reason')
  .argument('<email>', 'the member’s')
  .requiredOption('--amount <amount>', 'negative to take it, as in --amount=-50')
  .requiredOption('--currency <currency>', 'EURO or USD; it must be the wallet’s', parseCurrency)
  .requiredOption('--reason <text>', REASON)
  .action((email: string, options: MoneyOptions & { amount: string; currency: Currency; reason: string }) => {
    const amount = money(signedHundredthsOf(options.amount), options.currency);
    return correct(options, async (tx) =>
      adjustWallet(tx, (await memberNamed(tx, email)).id, amount, options.reason),
    );
  });
