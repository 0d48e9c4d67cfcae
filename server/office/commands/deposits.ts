import { recordByHand, reverseByHand } from '#server/money/bank/by-hand.ts';
import { creditTransfer } from '#server/money/deposits/bank-transfers.ts';
import { adjustWallet, reverseDeposit, type Correction } from '#server/money/deposits/corrections.ts';
import { countCredits, listCredits } from '#server/money/deposits/credits.ts';
import { listWithdrawals } from '#server/money/withdrawals/listing.ts';
import type { Transaction } from '#server/platform/context.ts';
import { wireInstant, wireMoney } from '#shared/contract/wire.ts';
import { money } from '#shared/money/money.ts';
import { shownAmount } from '#shared/office/command.ts';
import type { Corrected, depositCommands } from '#shared/office/commands/deposits.ts';
import type { Handlers } from './handler.ts';
import { memberNamed } from './look-up.ts';
import { figures, table, utcTime } from './table.ts';

async function resultOf(tx: Transaction, correction: Correction): Promise<Corrected> {
  const { reference, member, amount, owed, deposit, reason } = correction;
  const pending = { memberId: member.id, state: 'PENDING', batch: null } as const;
  const rejectable = owed.cents > 0 ? await listWithdrawals(tx, pending) : [];
  return {
    reference_id: reference,
    email: member.email,
    amount: wireMoney.encode(amount),
    owed: wireMoney.encode(owed),
    reverses: deposit,
    reason,
    rejectable: rejectable.map((each) => each.reference),
  };
}

export const depositHandlers: Handlers<typeof depositCommands> = {
  'deposits credit': {
    run: (_context, input, { commit }) =>
      commit(async (tx) => {
        const amount = money(input.amount, input.currency);
        const { reference, email, repeated } = await recordByHand(tx, input.another, () =>
          creditTransfer(tx, { ...input, amount }),
        );
        return { reference_id: reference, email, amount: wireMoney.encode(amount), repeated };
      }),
  },

  'deposits list': {
    async run(context, { email, ...page }) {
      const member = email === undefined ? undefined : await memberNamed(context, email);
      const filter = { ...page, memberId: member?.id };
      const found = await listCredits(context, filter);
      const deposits = found.map((each) => ({
        reference_id: each.reference,
        bank_reference: each.bank_reference,
        t: wireInstant.encode(each.at),
        email: each.email,
        amount: wireMoney.encode(money(each.amount, each.currency)),
        reversal: each.reversal,
        reason: each.reason,
      }));
      return { deposits, total: await countCredits(context, filter) };
    },
    print: ({ deposits }) =>
      table(
        deposits,
        {
          'Credited (UTC)': ({ t }) => utcTime(t),
          'Bank reference': ({ bank_reference }) => bank_reference,
          Deposit: ({ reference_id }) => reference_id,
          Member: ({ email }) => email,
          Amount: figures(({ amount }) => shownAmount(amount, 'en')),
          Reversed: ({ reason }) => reason,
        },
        'No transfer has been credited.',
      ),
  },

  'deposits reverse': {
    run: (_context, { bankReference, reason }, { commit }) =>
      commit(async (tx) => {
        const reverse = (): Promise<Correction> => reverseDeposit(tx, bankReference, reason);
        return resultOf(tx, await reverseByHand(tx, reverse, ({ deposit }) => deposit));
      }),
  },

  adjust: {
    run: (_context, { email, amount, currency, reason }, { commit }) =>
      commit(async (tx) => {
        const { id } = await memberNamed(tx, email);
        return resultOf(tx, await adjustWallet(tx, id, money(amount, currency), reason));
      }),
  },
};
