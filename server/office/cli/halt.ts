import { halt, resumeMarket, resumePainting } from '#server/market/trading/halting.ts';
import { transact } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { readSettings } from '#server/platform/settings.ts';
import { wireMoney } from '#shared/contract/wire.ts';
import { formatMoney } from '#shared/money/format.ts';
import { money } from '#shared/money/money.ts';
import { symbolOf } from '#shared/parts.ts';
import { paintingNamed } from '../commands/look-up.ts';
import { operatorCommand, printResult, withMarketplace, type DataOptions } from './operator-command.ts';
import { hundredthsOf } from './typed-amount.ts';

export const haltCommand = operatorCommand('halt')
  .description('stop trading in one painting, or in all; members can still cancel')
  .argument('[painting]', 'its symbol or id')
  .requiredOption('--reason <text>', 'what members read')
  .action((name: string | undefined, options: DataOptions & { reason: string }) =>
    withMarketplace(options, 'refuse', async (context) => {
      const painting = name === undefined ? undefined : await paintingNamed(context, name);
      await transact(context, (tx) => halt(tx, painting?.id, options.reason));
      printResult(
        options,
        { ok: true, painting_id: painting?.id ?? null },
        painting ? `Trading in ${symbolOf(painting.number)} is halted.` : 'The whole market is halted.',
      );
    }),
  );

export const resumeCommand = operatorCommand('resume')
  .description('restart trading in all paintings, or in one, whose orders are cancelled first')
  .argument('[painting]', 'its symbol or id')
  .option('--price <amount>', 'a part’s new mark, or the new price of a primary sale; holders are told')
  .action((name: string | undefined, options: DataOptions & { price?: string }) =>
    withMarketplace(options, 'refuse', async (context) => {
      if (name === undefined) {
        if (options.price !== undefined) throw new OperatorError('Name the painting that --price is for.');
        await transact(context, resumeMarket);
        return printResult(options, { ok: true, painting_id: null }, 'The market trades again.');
      }
      const { id, number, mark, currency } = await paintingNamed(context, name);
      const cents = options.price === undefined ? undefined : hundredthsOf(options.price);
      const cancelled = await resumePainting(context, id, cents);
      const price = money(cents ?? mark, currency);
      const waits =
        (await readSettings(context)).halt_reason === null ? '' : ' The whole market is still halted.';
      return printResult(
        options,
        { ok: true, painting_id: id, cancelled, mark: wireMoney.encode(price) },
        `${symbolOf(number)} resumes at ${formatMoney(price, 'en')} a part. Orders cancelled: ${cancelled}.${waits}`,
      );
    }),
  );
