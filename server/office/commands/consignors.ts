import { extname } from 'node:path';
import type { PaintingRecord } from '#server/market/catalogue/paintings.ts';
import { consignmentOf } from '#server/market/consignments/earnings.ts';
import type { ConsignorRecord } from '#server/market/consignments/tables.ts';
import {
  addConsignor,
  consignorNamed,
  editConsignor,
  listConsignors,
  payableToConsignors,
  type Payable,
} from '#server/money/consignors/consignors.ts';
import { rowsOf, statementOf, statementSheet } from '#server/money/consignors/statement.ts';
import { payConsignor } from '#server/money/withdrawals/payouts.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { consign, consignedBy, unconsign, type Totals } from '#server/works/consignments/consign.ts';
import { wireMoney } from '#shared/contract/wire.ts';
import { writeCsv } from '#shared/exports/csv.ts';
import { money } from '#shared/money/money.ts';
import { shownAmount, type Amount } from '#shared/office/command.ts';
import {
  lineKinds,
  type ConsignedPainting,
  type Consignor,
  type consignorCommands,
} from '#shared/office/commands/consignors.ts';
import { symbolOf } from '#shared/parts.ts';
import type { Handlers } from './handler.ts';
import { paintingNamed } from './look-up.ts';
import { figures, harmless, table } from './table.ts';
import { transferNamed } from './withdrawals.ts';

function toConsignor({
  id,
  name,
  email,
  address,
  account_owner,
  iban,
}: ConsignorRecord): Consignor & { code: string } {
  return { code: id, name, email, address, account_owner, iban };
}

function owedTo(consignorId: string, payable: readonly Payable[]): Amount[] {
  return payable
    .filter(({ consignor_id }) => consignor_id === consignorId)
    .map(({ amount, currency }) => wireMoney.encode(money(amount, currency)));
}

function toConsigned(
  {
    number,
    title_en,
    title_fr,
    currency,
  }: Pick<PaintingRecord, 'number' | 'title_en' | 'title_fr' | 'currency'>,
  { commission_bps, parts, gross, commission }: Totals & { commission_bps: number },
): ConsignedPainting {
  const amount = (cents: number): Amount => wireMoney.encode(money(cents, currency));
  return {
    symbol: symbolOf(number),
    title: { en: title_en, fr: title_fr },
    commission_rate: commission_bps / 100,
    parts_sold: parts,
    earned: amount(gross),
    commission: amount(commission),
    net: amount(gross - commission),
  };
}

const shown = (amount: Amount): string => shownAmount(amount, 'en');
const shownOwed = (owed: readonly Amount[]): string => owed.map(shown).join(', ') || 'nothing';

export const consignorHandlers: Handlers<typeof consignorCommands> = {
  'consignors list': {
    async run(context, filter) {
      const [{ consignors, total }, payable] = [
        await listConsignors(context, filter),
        await payableToConsignors(context),
      ];
      return {
        consignors: consignors.map((each) => ({
          ...toConsignor(each),
          paintings: each.paintings,
          owed: owedTo(each.id, payable),
        })),
        total,
      };
    },
    print: ({ consignors }) =>
      table(
        consignors,
        {
          Code: ({ code }) => code,
          Name: ({ name }) => name,
          'E-mail': ({ email }) => email,
          IBAN: ({ iban }) => iban,
          Paintings: figures(({ paintings }) => paintings),
          Owed: figures(({ owed }) => shownOwed(owed)),
        },
        'There is no such consignor.',
      ),
  },

  'consignors show': {
    async run(context, input) {
      const consignor = await consignorNamed(context, input.consignor);
      return {
        ...toConsignor(consignor),
        owed: owedTo(consignor.id, await payableToConsignors(context)),
        paintings: (await consignedBy(context, consignor.id)).map((each) => toConsigned(each, each)),
      };
    },
    print: ({ code, name, email, address, account_owner, iban, owed, paintings }) =>
      [
        ...[`${code} ${name}`, email, address, iban && `${account_owner ?? name} at ${iban}`].flatMap(
          (line) => (line ? harmless(line) : []),
        ),
        `Owed: ${shownOwed(owed)}`,
        table(
          paintings,
          {
            Symbol: ({ symbol }) => symbol,
            Title: ({ title }) => title.en,
            Rate: figures(({ commission_rate }) => `${commission_rate}%`),
            'Parts sold': figures(({ parts_sold }) => parts_sold),
            Earned: figures(({ earned }) => shown(earned)),
            Commission: figures(({ commission }) => shown(commission)),
            Net: figures(({ net }) => shown(net)),
          },
          'They have consigned no painting.',
        ),
      ].join('\n'),
  },

  'consignors of': {
    async run(context, { painting }) {
      const terms = await consignmentOf(context, (await paintingNamed(context, painting)).id);
      if (!terms) return { consignor: null };
      const { id, name } = await consignorNamed(context, terms.consignor_id);
      return { consignor: { code: id, name, commission_rate: terms.commission_bps / 100 } };
    },
    print: ({ consignor }) =>
      consignor
        ? harmless(`${consignor.code}, ${consignor.name}, at a commission of ${consignor.commission_rate}%.`)
        : 'It has no consignor, so its sales are the house’s.',
  },

  'consignors add': {
    run: (_context, { name, email = null, address = null, accountOwner = null, iban = null }, { commit }) =>
      commit(async (tx) =>
        toConsignor(await addConsignor(tx, { name, email, address, account_owner: accountOwner, iban })),
      ),
  },

  'consignors edit': {
    run: (_context, { consignor, accountOwner, ...details }, { commit }) =>
      commit(async (tx) => {
        const given = Object.entries({ ...details, account_owner: accountOwner }).filter(
          ([, value]) => value !== undefined,
        );
        const [before, after] = await editConsignor(tx, consignor, Object.fromEntries(given));
        return { ...toConsignor(after), before: toConsignor(before) };
      }),
  },

  'consignors assign': {
    run: (_context, input, { commit }) =>
      commit(async (tx) => {
        const [painting, { id, name }] = [
          await paintingNamed(tx, input.painting),
          await consignorNamed(tx, input.consignor),
        ];
        const terms = { painting_id: painting.id, consignor_id: id, commission_bps: input.commission };
        return { ...toConsigned(painting, { ...terms, ...(await consign(tx, terms)) }), consignor: id, name };
      }),
  },

  'consignors unassign': {
    run: (_context, input, { commit }) =>
      commit(async (tx) => {
        const painting = await paintingNamed(tx, input.painting);
        const ended = await unconsign(tx, painting.id);
        const { id, name } = await consignorNamed(tx, ended.consignor_id);
        return { ...toConsigned(painting, ended), consignor: id, name };
      }),
  },

  'consignors pay': {
    run: (_context, { consignor, currency, amount }, { commit }) =>
      commit(async (tx) =>
        transferNamed(tx, (await payConsignor(tx, consignor, currency, amount)).reference),
      ),
  },

  'consignors statement': {
    async run(context, { consignor, limit, offset, ...period }) {
      const { totals, lines } = await statementOf(
        context,
        (await consignorNamed(context, consignor)).id,
        period,
      );
      return { totals, lines: lines.toReversed().slice(offset, offset + limit), total: lines.length };
    },
    print: ({ totals, lines }) =>
      [
        table(
          lines,
          {
            Day: ({ day }) => day,
            Line: ({ kind }) => lineKinds[kind].en,
            Painting: ({ symbol }) => symbol,
            Reference: ({ reference }) => reference,
            Parts: figures(({ parts }) => parts || null),
            Amount: figures(({ gross }) => shown(gross)),
            Commission: figures(({ commission }) => shown(commission)),
            Owed: figures(({ balance }) => shown(balance)),
          },
          'Nothing was earned or paid.',
        ),
        ...totals.map(
          ({ opening, earned, commission, paid, closing }) =>
            `${shown(opening)} at the start + ${shown(earned)} earned - ${shown(commission)} commission - ${shown(paid)} paid = ${shown(closing)} owed.`,
        ),
      ].join('\n'),
  },

  'consignors export': {
    async run(context, { consignor, file, language, ...period }, { save }) {
      if (extname(file).toLowerCase() !== '.csv') throw new OperatorError(`${file} must end in .csv.`);
      const { id, name } = await consignorNamed(context, consignor);
      const statement = await statementOf(context, id, period);
      await save(
        [...writeCsv(statementSheet(name), rowsOf(statement), { language, timeZone: 'UTC' })].join(''),
      );
      return { file, lines: statement.lines.length };
    },
    print: ({ file }) => `Wrote ${file}.`,
  },
};
