import { Command, Option } from 'commander';
import { enterValuation, removeValuation } from '#server/market/catalogue/valuations.ts';
import { transact } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { wireMoney } from '#shared/contract/wire.ts';
import { formatMoney } from '#shared/money/format.ts';
import { money, mulDiv, times } from '#shared/money/money.ts';
import { symbolOf } from '#shared/parts.ts';
import { utcDay } from '#shared/time.ts';
import { paintingNamed } from '../commands/look-up.ts';
import { figures, table } from '../commands/table.ts';
import {
  operatorCommand,
  printResult,
  readingCommand,
  withMarketplace,
  type DataOptions,
} from './operator-command.ts';
import { parseDay } from './options.ts';
import { hundredthsOf } from './typed-amount.ts';

const record = operatorCommand('record')
  .description('record what a painting was worth on a day; a second one for that day corrects the first')
  .argument('<painting>', 'its symbol or id')
  .addOption(
    new Option('--value <amount>', 'of the whole painting, in its listing currency').conflicts('partPrice'),
  )
  .option('--part-price <amount>', 'of one part, instead')
  .option('--date <date>', 'YYYY-MM-DD (default: today)', parseDay)
  .action((name: string, options: DataOptions & { value?: string; partPrice?: string; date?: string }) =>
    withMarketplace(options, 'refuse', async (context) => {
      const typed = options.value ?? options.partPrice;
      if (typed === undefined)
        throw new OperatorError('Give --value for the whole painting, or --part-price.');
      const { id, number, currency, total_parts } = await paintingNamed(context, name);
      const part = money(
        mulDiv(hundredthsOf(typed), 1, options.value === undefined ? 1 : total_parts),
        currency,
      );
      const date = options.date ?? utcDay(context.clock.now());
      const before = await transact(context, (tx) => enterValuation(tx, id, date, part.cents));
      const value = times(part, total_parts);
      const instead =
        before && before.cents !== part.cents ? ` It was ${formatMoney(before, 'en')} a part.` : '';
      printResult(
        options,
        {
          ok: true,
          painting_id: id,
          date,
          part_price: wireMoney.encode(part),
          value: wireMoney.encode(value),
          replaced: before && wireMoney.encode(before),
        },
        `${symbolOf(number)} on ${date}: ${formatMoney(part, 'en')} a part, so ${formatMoney(value, 'en')} in all.${instead}`,
      );
    }),
  );

const remove = operatorCommand('remove')
  .description('remove a painting’s valuation of one day')
  .argument('<painting>', 'its symbol or id')
  .requiredOption('--date <date>', 'YYYY-MM-DD', parseDay)
  .action((name: string, options: DataOptions & { date: string }) =>
    withMarketplace(options, 'refuse', async (context) => {
      const { id, number } = await paintingNamed(context, name);
      const { date } = options;
      const part = await transact(context, (tx) => removeValuation(tx, id, date));
      printResult(
        options,
        { ok: true, painting_id: id, date, removed: wireMoney.encode(part) },
        `${symbolOf(number)} is no longer valued at ${formatMoney(part, 'en')} a part on ${date}.`,
      );
    }),
  );

const list = readingCommand('list')
  .description('list valuations, by painting and date')
  .argument('[painting]', 'only this one’s: its symbol or id')
  .action((name: string | undefined, options: DataOptions) =>
    withMarketplace(options, 'refuse', async (context) => {
      let query = context.db
        .selectFrom('valuations')
        .innerJoin('paintings', 'id', 'painting_id')
        .select(['painting_id', 'number', 'title_en', 'day', 'part_price', 'currency', 'total_parts']);
      if (name !== undefined) query = query.where('id', '=', (await paintingNamed(context, name)).id);
      const rows = (await query.orderBy('number').orderBy('day').execute()).map((row) => ({
        painting_id: row.painting_id,
        symbol: symbolOf(row.number),
        title: row.title_en,
        date: row.day,
        part_price: money(row.part_price, row.currency),
        value: money(row.part_price * row.total_parts, row.currency),
      }));
      const valuations = rows.map((row) => ({
        ...row,
        part_price: wireMoney.encode(row.part_price),
        value: wireMoney.encode(row.value),
      }));
      const shown = table(
        rows,
        {
          Painting: ({ symbol }) => symbol,
          Date: ({ date }) => date,
          Part: figures(({ part_price }) => formatMoney(part_price, 'en')),
          Value: figures(({ value }) => formatMoney(value, 'en')),
          Title: ({ title }) => title,
        },
        'No valuation is recorded.',
      );
      printResult(options, { ok: true, valuations }, shown);
    }),
  );

export const valuationsCommand = new Command('valuations')
  .description('record, remove and list valuations')
  .addCommand(record)
  .addCommand(remove)
  .addCommand(list);
