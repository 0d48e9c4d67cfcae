import { recordByHand, reverseByHand } from '#server/money/bank/by-hand.ts';
import { fundHouse, listFunds, reverseFund } from '#server/money/house/funding.ts';
import { positionHistory, positionsAt } from '#server/money/house/position.ts';
import { readSnapshot } from '#server/platform/context.ts';
import { wireInstant, wireMoney } from '#shared/contract/wire.ts';
import { isoCode, money } from '#shared/money/money.ts';
import { shownAmount } from '#shared/office/command.ts';
import type { CurrencyAccounts, houseCommands } from '#shared/office/commands/house.ts';
import { utcDay } from '#shared/time.ts';
import type { Handlers } from './handler.ts';
import { figures, table, utcTime, type Column } from './table.ts';

const amounts = (key: Exclude<keyof CurrencyAccounts, 'curr'>): Column<CurrencyAccounts> =>
  figures((row) => shownAmount({ value: row[key], curr: row.curr }, 'en'));

const ADVICE = 'To cover a shortfall, pay it into the bank, then record it with "house fund".';

export const houseHandlers: Handlers<typeof houseCommands> = {
  accounts: {
    async run(context, { at }) {
      const positions = await readSnapshot(context, (snapshot) => positionsAt(snapshot, at));
      const currencies = positions.map(({ currency, cash, members, consignors, house, shortfall }) => ({
        curr: currency,
        cash: cash / 100,
        owed_to_members: members / 100,
        owed_to_consignors: consignors / 100,
        house: house / 100,
        shortfall: shortfall / 100,
      }));
      return { currencies };
    },
    print({ currencies }, _done, { at }) {
      const columns = {
        Currency: ({ curr }: CurrencyAccounts) => isoCode(curr),
        Cash: amounts('cash'),
        'Owed to members': amounts('owed_to_members'),
        'Owed to consignors': amounts('owed_to_consignors'),
        House: amounts('house'),
        Shortfall: amounts('shortfall'),
      };
      const isShort = at === undefined && currencies.some(({ shortfall }) => shortfall > 0);
      return `${table(currencies, columns, '')}${isShort ? `\n${ADVICE}` : ''}`;
    },
  },

  'accounts history': {
    async run(context, { at }) {
      const history = await readSnapshot(context, (snapshot) => positionHistory(snapshot, at));
      const days = history.map(({ day, currency, cash, members, consignors }) => ({
        date: utcDay(day),
        curr: currency,
        cash: cash / 100,
        owed: (members + consignors) / 100,
      }));
      return { days };
    },
    print: ({ days }) =>
      table(
        days,
        {
          'Day (UTC)': ({ date }) => date,
          Cash: figures(({ cash, curr }) => shownAmount({ value: cash, curr }, 'en')),
          Owed: figures(({ owed, curr }) => shownAmount({ value: owed, curr }, 'en')),
        },
        'No money has moved.',
      ),
  },

  'house fund': {
    run: (_context, input, { commit }) =>
      commit(async (tx) => {
        const amount = money(input.amount, input.currency);
        const { reference, repeated } = await recordByHand(tx, input.another, () =>
          fundHouse(tx, { ...input, amount }),
        );
        return { reference_id: reference, amount: wireMoney.encode(amount), repeated };
      }),
  },

  'house funds': {
    async run(context, page) {
      const { found, total } = await listFunds(context, page);
      const funds = found.map(({ reference, bank_reference, at, amount, currency, reversal, reason }) => ({
        reference_id: reference,
        bank_reference,
        t: wireInstant.encode(at),
        amount: wireMoney.encode(money(amount, currency)),
        reversal,
        reason,
      }));
      return { funds, total };
    },
    print: ({ funds }) =>
      table(
        funds,
        {
          'Recorded (UTC)': ({ t }) => utcTime(t),
          'Bank reference': ({ bank_reference }) => bank_reference,
          Amount: figures(({ amount }) => shownAmount(amount, 'en')),
          Reversed: ({ reason }) => reason,
        },
        'None of the house’s money has been recorded.',
      ),
  },

  'house reverse': {
    run: (_context, { bankReference, reason }, { commit }) =>
      commit(async (tx) => {
        const { reference, fund } = await reverseByHand(
          tx,
          () => reverseFund(tx, bankReference, reason),
          (done) => done.fund.reference,
        );
        const amount = wireMoney.encode(money(fund.amount, fund.currency));
        return { reference_id: reference, reverses: fund.reference, amount, reason };
      }),
  },
};
