import { Command } from 'commander';
import { staleAt } from '#server/market/rates/calendar.ts';
import { isStale, latestRates, storeChanges, type RateChanges } from '#server/market/rates/rates.ts';
import { dailySource, refreshRates } from '#server/market/rates/refresh.ts';
import type { DayRate } from '#server/market/rates/tables.ts';
import { transact, type Context } from '#server/platform/context.ts';
import { readInput } from '#server/platform/spreadsheets/input-file.ts';
import { wireInstant } from '#shared/contract/wire.ts';
import { writeDecimal } from '#shared/money/decimal.ts';
import { RATE_DECIMALS } from '#shared/money/rate.ts';
import { figures, table, utcTime } from '../commands/table.ts';
import {
  operatorCommand,
  printResult,
  readingCommand,
  withMarketplace,
  type DataOptions,
} from './operator-command.ts';
import { limitOption } from './options.ts';

const dollars = (rate: DayRate): string =>
  writeDecimal(rate.usd_per_euro, RATE_DECIMALS).replace(/0{1,2}$/, '');

function standing(context: Context, current: DayRate | undefined): string {
  const remedy = 'orders across currencies are refused. Run "rates refresh" or "rates import".';
  if (!current) return `There is no rate, so ${remedy}`;
  if (current.made_up) return 'These rates are made up for practice, and never go stale.';
  if (isStale(context, current)) return `The rate of ${current.day} is stale, so ${remedy}`;
  return `The rate of ${current.day} is good until ${utcTime(staleAt(current.day))} UTC.`;
}

async function report(options: DataOptions, context: Context, changes: RateChanges): Promise<void> {
  const { first, last, ...counts } = changes;
  const [current] = await latestRates(context, 1);
  printResult(
    options,
    { ok: true, ...counts, first_day: first.day, last_day: last.day, usd_per_euro: dollars(last) },
    [
      `Rates from ${first.day} to ${last.day}: ${counts.added} added, ${counts.corrected} corrected, ${counts.unchanged} unchanged.`,
      `On ${last.day}, 1 EUR = ${dollars(last)} USD.`,
      standing(context, current),
    ].join('\n'),
  );
}

const show = readingCommand('show')
  .description('show the latest rates, and whether they are stale')
  .addOption(limitOption(10))
  .action((options: DataOptions & { limit: number }) =>
    withMarketplace(options, 'refuse', async (context) => {
      const rates = await latestRates(context, options.limit);
      const [current] = rates;
      const source = dailySource(context.config);
      const lines = [
        table(rates, { Day: ({ day }) => day, 'USD for 1 EUR': figures(dollars) }, ''),
        standing(context, current),
        source
          ? `A server with this environment refreshes them daily from ${new URL(source).host}.`
          : 'A server with this environment does not refresh them: see ECB_RATES_URL.',
      ];
      printResult(
        options,
        {
          ok: true,
          stale: current !== undefined && isStale(context, current),
          stale_at: current && !current.made_up ? wireInstant.encode(staleAt(current.day)) : null,
          refreshed_daily: source !== undefined,
          rates: rates.map((rate) => ({
            day: rate.day,
            usd_per_euro: dollars(rate),
            made_up: rate.made_up === 1,
          })),
        },
        lines.filter(Boolean).join('\n'),
      );
    }),
  );

const refresh = operatorCommand('refresh')
  .description('fetch the latest rate from the ECB, or from ECB_RATES_URL')
  .action((options: DataOptions) =>
    withMarketplace(options, 'refuse', async (context) =>
      report(options, context, await refreshRates(context)),
    ),
  );

const importRates = operatorCommand('import')
  .description("load the ECB's euro reference rates: its history CSV, its daily CSV or its XML")
  .argument('<file>', 'the file, unzipped')
  .action(async (file: string, options: DataOptions) => {
    // Loaded only here, to keep the other commands quick.
    const { readEcbFile } = await import('#server/market/rates/ecb.ts');
    const rates = await readInput(file, readEcbFile);
    await withMarketplace(options, 'create', async (context) =>
      report(options, context, await transact(context, (tx) => storeChanges(tx, rates))),
    );
  });

export const ratesCommand = new Command('rates')
  .description('show, refresh and import exchange rates')
  .addCommand(show)
  .addCommand(refresh)
  .addCommand(importRates);
