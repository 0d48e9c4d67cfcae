import { Command } from 'commander';
import { closeSale, openSale } from '#server/market/trading/interventions.ts';
import { transact } from '#server/platform/context.ts';
import { paintingNamed } from '../commands/look-up.ts';
import { operatorCommand, printResult, withMarketplace, type DataOptions } from './operator-command.ts';
import { hundredthsOf } from './typed-amount.ts';

const open = operatorCommand('open')
  .description('put an announced painting on primary sale')
  .argument('<painting>', 'its symbol or id')
  .option('--price <amount>', 'of one part, in its listing currency (default: the price imported)')
  .action((name: string, options: DataOptions & { price?: string }) =>
    withMarketplace(options, 'refuse', async (context) => {
      const { id, title_en } = await paintingNamed(context, name);
      const cents = options.price === undefined ? undefined : hundredthsOf(options.price);
      await transact(context, (tx) => openSale(tx, id, cents));
      printResult(options, { ok: true, painting_id: id }, `${title_en} is on sale.`);
    }),
  );

const close = operatorCommand('close')
  .description('end a stalled primary sale for good: resale opens, and the issuer lists the unsold parts')
  .argument('<painting>', 'its symbol or id')
  .action((name: string, options: DataOptions) =>
    withMarketplace(options, 'refuse', async (context) => {
      const { id, title_en } = await paintingNamed(context, name);
      const listed = await transact(context, (tx) => closeSale(tx, id));
      printResult(
        options,
        { ok: true, painting_id: id, listed },
        `${title_en} is on resale. The issuer lists ${listed} parts.`,
      );
    }),
  );

export const saleCommand = new Command('sale')
  .description('open or close a primary sale')
  .addCommand(open)
  .addCommand(close);
