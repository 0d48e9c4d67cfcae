import type { ListedWithdrawal } from '#server/money/withdrawals/listing.ts';
import { amountOf } from '#server/money/withdrawals/withdrawals.ts';
import { wireInstant, wireMoney } from '#shared/contract/wire.ts';
import { formatMoney } from '#shared/money/format.ts';
import { utcDay } from '#shared/time.ts';
import { figures, table } from '../commands/table.ts';

export function withdrawalJson(withdrawal: ListedWithdrawal): object {
  const { reference, state, account_owner, iban, reason, email, batch, returned } = withdrawal;
  const [amount, t] = [wireMoney.encode(amountOf(withdrawal)), wireInstant.encode(withdrawal.requested_at)];
  return { reference_id: reference, state, amount, account_owner, iban, t, reason, email, batch, returned };
}

export function withdrawalTable(withdrawals: readonly ListedWithdrawal[], whenEmpty = ''): string {
  return table(
    withdrawals,
    {
      Reference: ({ reference }) => reference,
      Requested: ({ requested_at }) => utcDay(requested_at),
      State: ({ state, returned }) => (returned === null ? state.toLowerCase() : 'returned'),
      Amount: figures((withdrawal) => formatMoney(amountOf(withdrawal), 'en')),
      IBAN: ({ iban }) => iban,
      Owner: ({ account_owner }) => account_owner,
      Member: ({ email }) => email,
      Batch: ({ batch }) => batch,
      Reason: ({ returned, reason }) => returned ?? reason,
    },
    whenEmpty,
  );
}
