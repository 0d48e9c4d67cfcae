import { holdNotice } from '#server/money/payout-hold.ts';
import { payOutDisabled } from '#server/money/withdrawals/decisions.ts';
import {
  approvePaidSinceBackup,
  approveTransfer,
  countTransfers,
  findTransfer,
  listTransfers,
  rejectTransfer,
  returnTransfer,
  type ListedTransfer,
} from '#server/money/withdrawals/transfers.ts';
import { amountOf } from '#server/money/withdrawals/withdrawals.ts';
import type { Context } from '#server/platform/context.ts';
import { wireInstant, wireMoney } from '#shared/contract/wire.ts';
import { withdrawalState } from '#shared/contract/withdrawals.ts';
import { shownAmount } from '#shared/office/command.ts';
import type { Transfer, withdrawalCommands } from '#shared/office/commands/withdrawals.ts';
import type { Handlers } from './handler.ts';
import { memberNamed } from './look-up.ts';
import { figures, table } from './table.ts';

export function toTransfer(transfer: ListedTransfer): Transfer {
  const { kind, payee, email, state, account_owner, iban, reason, batch, returned } = transfer;
  return {
    reference_id: transfer.reference,
    kind,
    payee,
    email,
    consignor: transfer.consignor_id,
    offer: transfer.offer,
    state,
    amount: wireMoney.encode(amountOf(transfer)),
    account_owner,
    iban,
    t: wireInstant.encode(transfer.requested_at),
    reason,
    batch,
    returned,
  };
}

export async function transferNamed(context: Context, reference: string): Promise<Transfer> {
  return toTransfer(await findTransfer(context, reference));
}

export const withdrawalHandlers: Handlers<typeof withdrawalCommands> = {
  'withdrawals list': {
    async run(context, { batch, search, state = batch === undefined ? 'pending' : 'all', ...page }) {
      const filter = {
        state: withdrawalState.safeParse(state.toUpperCase()).data,
        batch: batch?.toUpperCase(),
        search,
      };
      const withdrawals = (await listTransfers(context, filter, page)).map(toTransfer);
      const notice = await holdNotice(context);
      return { withdrawals, total: await countTransfers(context, filter), held: notice !== null, notice };
    },
    print({ withdrawals, notice }, _done, { batch, state = batch === undefined ? 'pending' : 'all' }) {
      const shown = table(
        withdrawals,
        {
          Reference: ({ reference_id }) => reference_id,
          Requested: ({ t }) => t.slice(0, 10),
          State: (each) => (each.returned === null ? each.state.toLowerCase() : 'returned'),
          Amount: figures(({ amount }) => shownAmount(amount, 'en')),
          IBAN: ({ iban }) => iban,
          Owner: ({ account_owner }) => account_owner,
          For: ({ consignor, offer, email, payee }) => consignor ?? offer ?? email ?? payee ?? 'the house',
          Batch: (each) => each.batch,
          Reason: ({ returned, reason }) => returned ?? reason,
        },
        `There is no ${state === 'all' ? '' : `${state} `}withdrawal${batch ? ` in ${batch.toUpperCase()}` : ''}.`,
      );
      return [shown, notice].filter(Boolean).join('\n');
    },
  },

  'withdrawals approve': {
    run: (_context, { reference, alreadyPaid }, { commit }) =>
      commit(async (tx) => {
        await (alreadyPaid ? approvePaidSinceBackup : approveTransfer)(tx, reference);
        return { ...(await transferNamed(tx, reference)), already_paid: alreadyPaid };
      }),
  },

  'withdrawals reject': {
    run: (_context, { reference, reason }, { commit }) =>
      commit(async (tx) => {
        await rejectTransfer(tx, reference, reason);
        return transferNamed(tx, reference);
      }),
  },

  'withdrawals return': {
    run: (_context, { reference, reason }, { commit }) =>
      commit(async (tx) => {
        await returnTransfer(tx, reference, reason);
        return transferNamed(tx, reference);
      }),
  },

  'withdrawals payout-disabled': {
    run: (_context, { email }, { commit }) =>
      commit(async (tx) => {
        const { reference } = await payOutDisabled(tx, (await memberNamed(tx, email)).id);
        return transferNamed(tx, reference);
      }),
  },
};
