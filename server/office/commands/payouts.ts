import { extname } from 'node:path';
import { dismissIncident } from '#server/money/payments/incidents.ts';
import { countTroubles, paymentsInTrouble } from '#server/money/payments/troubles.ts';
import { holdNotice, releasePayouts } from '#server/money/payout-hold.ts';
import {
  confirmBatch,
  createBatch,
  exportBatch,
  listBatches,
  returnBatch,
} from '#server/money/withdrawals/batches.ts';
import { payHouse } from '#server/money/withdrawals/payouts.ts';
import { listTransfers, type ListedTransfer } from '#server/money/withdrawals/transfers.ts';
import { amountOf } from '#server/money/withdrawals/withdrawals.ts';
import { transact, type Context } from '#server/platform/context.ts';
import { readIdentity } from '#server/platform/marketplace.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { payCost } from '#server/works/settlements/costs.ts';
import { wireInstant, wireMoney } from '#shared/contract/wire.ts';
import { currencies, money, sum, type Currency } from '#shared/money/money.ts';
import { shownAmount } from '#shared/office/command.ts';
import type {
  BankFormat,
  ListedBatch,
  paymentCommands,
  payoutCommands,
  Transfers,
  Unbatched,
} from '#shared/office/commands/payouts.ts';
import { fill } from '#shared/text.ts';
import type { Handlers } from './handler.ts';
import { figures, table, utcTime } from './table.ts';
import { toTransfer, transferNamed } from './withdrawals.ts';

const notes = {
  leftOut: { en: 'Left out {reference}: {cause}.', fr: '{reference} est laissé de côté : {cause}.' },
  practice: {
    en: 'This marketplace holds practice funds. Never give its files to a bank.',
    fr: 'Cette place de marché contient des fonds fictifs. Ne remettez jamais ses fichiers à une banque.',
  },
};

function formatOf(file: string, asked: BankFormat | undefined): BankFormat {
  const extension = extname(file).toLowerCase();
  if (extension === '.xml' && asked !== 'csv') return 'sepa';
  if (extension === '.csv' && asked !== 'sepa') return 'csv';
  throw new OperatorError(`${file} must end in .xml, for SEPA, or in .csv.`);
}

/** A batch has one currency. */
function totalled(
  transfers: readonly ListedTransfer[],
  currency: Currency = transfers[0]?.currency ?? 'EURO',
): Transfers {
  return {
    withdrawals: transfers.map(toTransfer),
    total: wireMoney.encode(sum(transfers.map(amountOf), currency)),
  };
}

async function unbatchedIn(context: Context): Promise<Unbatched[]> {
  const waiting = await listTransfers(context, { state: 'PENDING', batch: null });
  return currencies.flatMap((currency) => {
    const own = waiting.filter((each) => each.currency === currency);
    const newest = own.at(-1)?.reference;
    return newest === undefined ? [] : { transfers: own.length, total: totalled(own).total, newest };
  });
}

export const payoutHandlers: Handlers<typeof payoutCommands> = {
  'payouts create': {
    async run(context, { file, currency, upTo, format: asked }, { commit, save }) {
      const format =
        file === undefined ? (asked ?? (currency === 'EURO' ? 'sepa' : 'csv')) : formatOf(file, asked);
      const made = await commit(async (tx) => {
        const { reference, withdrawals, leftOut } = await createBatch(tx, { currency, format, upTo });
        return {
          reference,
          format,
          file: reference && (file ?? null),
          ...totalled(
            withdrawals.map((each) => ({ ...each, batch: reference })),
            currency,
          ),
          left_out: leftOut.map((each) => ({ reference: each.reference, cause: each.cause.en })),
          notes: [
            ...leftOut.map((each) => fill(notes.leftOut, each)),
            ...((await readIdentity(tx)).play_money ? [notes.practice] : []),
          ],
        };
      });
      const { reference } = made;
      if (reference === null || file === undefined) return made;
      // The batch commits before its file is written: no file may exist whose withdrawals could enter another.
      await transact(context, (tx) => exportBatch(tx, reference, save)).catch((error: Error) => {
        throw new OperatorError(
          `${reference} was made, but ${file} could not be written (${error.message}). Nothing is lost: run "payouts export ${reference} FILE".`,
        );
      });
      return made;
    },
  },

  'payouts confirm': {
    run: (_context, { batch }, { commit }) => commit(async (tx) => totalled(await confirmBatch(tx, batch))),
  },

  'payouts return': {
    run: (_context, { batch, reason }, { commit }) =>
      commit(async (tx) => totalled(await returnBatch(tx, batch, reason))),
  },

  'payouts export': {
    // With no dry run and no second person, nothing but a failed write rolls this back.
    run: (_context, { batch, file }, { commit, save }) =>
      commit(async (tx) => ({ reference: (await exportBatch(tx, batch, save)).reference, file })),
  },

  'payouts list': {
    async run(context, page) {
      const found = await listBatches(context, page);
      const batches = found.batches.map(
        ({
          reference,
          created_at,
          exported_at,
          format,
          total,
          currency,
          transfers,
          pending,
          returned,
        }): ListedBatch => ({
          reference,
          t: wireInstant.encode(created_at),
          format,
          state: pending === 0 ? 'closed' : exported_at === null ? 'not exported' : 'at the bank',
          total: wireMoney.encode(money(total, currency)),
          transfers,
          pending,
          returned,
        }),
      );
      const notice = await holdNotice(context);
      return {
        batches,
        total: found.total,
        unbatched: await unbatchedIn(context),
        held: notice !== null,
        notice,
      };
    },
    print({ batches, notice }) {
      const shown = table(
        batches,
        {
          Batch: ({ reference }) => reference,
          'Made (UTC)': ({ t }) => utcTime(t),
          File: ({ format }) => format.toUpperCase(),
          State: ({ state }) => state,
          Total: figures(({ total }) => shownAmount(total, 'en')),
          Transfers: figures(({ transfers }) => transfers),
          Pending: figures(({ pending }) => pending),
          Returned: figures(({ returned }) => returned),
        },
        'No payout batch has been made.',
      );
      return [shown, notice].filter(Boolean).join('\n');
    },
  },

  'payouts house': {
    run: (_context, { amount, currency, accountOwner, iban }, { commit }) =>
      commit(async (tx) => {
        const { reference } = await payHouse(tx, money(amount, currency), {
          account_owner: accountOwner,
          iban,
        });
        return transferNamed(tx, reference);
      }),
  },

  'payouts cost': {
    run: (_context, { cost, accountOwner, iban }, { commit }) =>
      commit(async (tx) =>
        transferNamed(tx, (await payCost(tx, cost, { account_owner: accountOwner, iban })).reference),
      ),
  },

  'payouts release': {
    run: (_context, { reason }, { commit }) =>
      commit(async (tx) => {
        if (reason === '') {
          const text = { en: 'Say what you have compared.', fr: 'Dites ce que vous avez comparé.' };
          throw new OperatorError(text, { field: 'reason' });
        }
        await releasePayouts(tx);
        return { held: false as const };
      }),
  },
};

export const paymentHandlers: Handlers<typeof paymentCommands> = {
  payments: {
    run: async (context, page) => ({
      payments: await paymentsInTrouble(context, page),
      total: await countTroubles(context),
    }),
    print: ({ payments, total }) =>
      table(
        payments,
        {
          Incident: ({ incident }) => incident,
          Purchase: ({ reference }) => reference,
          State: ({ state }) => state?.toLowerCase(),
          Provider: ({ provider }) => provider,
          'Its id': ({ provider_id }) => provider_id,
          Problem: ({ problem }) => problem,
        },
        total === 0 ? 'No payment needs attention.' : '',
      ) + (total > payments.length ? `\n${payments.length} of ${total} are shown.` : ''),
  },

  'payments dismiss': {
    run: (_context, { incident }, { commit }) =>
      commit(async (tx) => ({ incident: await dismissIncident(tx, incident) })),
  },
};
