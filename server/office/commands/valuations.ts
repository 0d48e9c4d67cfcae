import { lockPainting } from '#server/market/catalogue/paintings.ts';
import {
  enterValuation,
  findValuation,
  noAppraisal,
  removeValuation,
} from '#server/market/catalogue/valuations.ts';
import { storeFile } from '#server/platform/files/files.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { wireMoney } from '#shared/contract/wire.ts';
import { money, mulDiv, times } from '#shared/money/money.ts';
import { shownAmount } from '#shared/office/command.ts';
import type { valuationCommands } from '#shared/office/commands/valuations.ts';
import { symbolOf } from '#shared/parts.ts';
import { eitherLanguage } from '#shared/text.ts';
import { utcDay } from '#shared/time.ts';
import type { Handlers } from './handler.ts';
import { paintingNamed } from './look-up.ts';
import { figures, table } from './table.ts';
import { uploadedDocument } from './uploaded-document.ts';

export const valuationHandlers: Handlers<typeof valuationCommands> = {
  'valuations record': {
    async run(
      context,
      { painting, value, partPrice, date = utcDay(context.clock.now()), ...form },
      { commit },
    ) {
      const cents = value ?? partPrice;
      if (cents === undefined || (value !== undefined && partPrice !== undefined)) {
        throw new OperatorError(
          {
            en: 'Give either the value of the whole painting or the part price.',
            fr: 'Indiquez soit la valeur du tableau entier, soit le prix d’une part.',
          },
          { field: 'value' },
        );
      }
      const { id } = await paintingNamed(context, painting);
      const report = form.document && (await uploadedDocument(form.document));
      return commit(async (tx) => {
        const { number, currency, total_parts } = await lockPainting(tx, id);
        const part = money(mulDiv(cents, 1, value === undefined ? 1 : total_parts), currency);
        const known = (await findValuation(tx, id, date)) ?? noAppraisal;
        const appraiser = form.appraiser ?? known.appraiser;
        const method = { en: form.method ?? known.method_en, fr: form.methodFr ?? known.method_fr };
        const document = report ? await storeFile(tx, report) : known.document;
        const appraisal = { appraiser, method_en: method.en, method_fr: method.fr, document };
        const before = await enterValuation(
          tx,
          id,
          { day: date, part_price: part.cents, ...appraisal },
          form.reason,
        );
        return {
          painting_id: id,
          symbol: symbolOf(number),
          date,
          part_price: wireMoney.encode(part),
          value: wireMoney.encode(times(part, total_parts)),
          appraiser,
          method: eitherLanguage(method.en, method.fr),
          document,
          replaced: before && wireMoney.encode(before),
        };
      });
    },
  },

  'valuations remove': {
    async run(context, { painting, date, reason }, { commit }) {
      const { id, number } = await paintingNamed(context, painting);
      return commit(async (tx) => {
        const removed = wireMoney.encode(await removeValuation(tx, id, date, reason));
        return { painting_id: id, symbol: symbolOf(number), date, removed };
      });
    },
  },

  'valuations list': {
    async run(context, { painting, newestFirst, limit, offset }) {
      let query = context.db.selectFrom('valuations').innerJoin('paintings', 'id', 'painting_id');
      if (painting !== undefined) query = query.where('id', '=', (await paintingNamed(context, painting)).id);
      const { total } = await query
        .select(({ fn }) => fn.countAll<number>().as('total'))
        .executeTakeFirstOrThrow();
      const rows = await query
        .selectAll('valuations')
        .select(['number', 'title_en', 'currency', 'total_parts'])
        .orderBy('number')
        .orderBy('day', newestFirst ? 'desc' : 'asc')
        .limit(limit)
        .offset(offset)
        .execute();
      const valuations = rows.map((row) => ({
        painting_id: row.painting_id,
        symbol: symbolOf(row.number),
        title: row.title_en,
        date: row.day,
        part_price: wireMoney.encode(money(row.part_price, row.currency)),
        value: wireMoney.encode(money(row.part_price * row.total_parts, row.currency)),
        appraiser: row.appraiser,
        method: eitherLanguage(row.method_en, row.method_fr),
        document: row.document,
      }));
      return { valuations, total };
    },
    print: ({ valuations }) =>
      table(
        valuations,
        {
          Painting: ({ symbol }) => symbol,
          Date: ({ date }) => date,
          Part: figures(({ part_price }) => shownAmount(part_price, 'en')),
          Value: figures(({ value }) => shownAmount(value, 'en')),
          Title: ({ title }) => title,
          Appraiser: ({ appraiser }) => appraiser,
        },
        'No valuation is recorded.',
      ),
  },
};
