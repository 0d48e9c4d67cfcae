import { creditTransfer } from '#server/money/deposits/bank-transfers.ts';
import { listCredits } from '#server/money/deposits/credits.ts';
import { wireInstant, wireMoney } from '#shared/contract/wire.ts';
import { money } from '#shared/money/money.ts';
import { shownAmount } from '#shared/office/command.ts';
import type { depositCommands } from '#shared/office/commands/deposits.ts';
import type { Handlers } from './handler.ts';
import { memberNamed } from './look-up.ts';
import { figures, table, utcTime } from './table.ts';

export const depositHandlers: Handlers<typeof depositCommands> = {
  'deposits credit': {
    run: (_context, input, { commit }) =>
      commit(async (tx) => {
        const amount = money(input.amount, input.currency);
        const { reference, email, repeated } = await creditTransfer(tx, { ...input, amount });
        return { reference_id: reference, email, amount: wireMoney.encode(amount), repeated };
      }),
  },

  'deposits list': {
    async run(context, { email, limit }) {
      const member = email === undefined ? undefined : await memberNamed(context, email);
      const found = await listCredits(context, { memberId: member?.id, limit });
      const deposits = found.map((each) => ({
        reference_id: each.reference,
        bank_reference: each.bank_reference,
        t: wireInstant.encode(each.at),
        email: each.email,
        amount: wireMoney.encode(money(each.amount, each.currency)),
        reversal: each.reversal,
        reason: each.reason,
      }));
      return { deposits };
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
};
