import { Command } from 'commander';
import { writeDecimal } from '#shared/money/decimal.ts';
import { RATE_DECIMALS } from '#shared/money/rate.ts';
import { readInput } from '../import/input-file.ts';
import { transact, type Transaction } from '../platform/context.ts';
import { storeRates } from '../rates/rates.ts';
import type { DayRate } from '../rates/tables.ts';
import { operatorCommand, printResult, withMarketplace, type DataOptions } from './operator-command.ts';

async function storeChanges(
  tx: Transaction,
  rates: readonly DayRate[],
): Promise<{ added: number; corrected: number; unchanged: number }> {
  const rows = await tx.db.selectFrom('rates').selectAll().where('made_up', '=', 0).execute();
  const stored = new Map(rows.map(({ day, usd_per_euro }) => [day, usd_per_euro]));
  const changes = rates.filter(({ day, usd_per_euro }) => stored.get(day) !== usd_per_euro);
  await storeRates(tx, changes);
  const corrected = changes.filter(({ day }) => stored.has(day)).length;
  return { added: changes.length - corrected, corrected, unchanged: rates.length - changes.length };
}

const importRates = operatorCommand('import')
  .description("load the ECB's euro reference rates: its history CSV, its daily CSV or its XML")
  .argument('<file>', 'the file, unzipped')
  .action(async (file: string, options: DataOptions) => {
    // Loaded only here, to keep the other commands quick.
    const { readEcbFile } = await import('../rates/ecb.ts');
    const rates = await readInput(file, readEcbFile);
    const counts = await withMarketplace(options, 'create', (context) =>
      transact(context, (tx) => storeChanges(tx, rates)),
    );
    const [first, last] = [rates[0], rates.at(-1)];
    const usd_per_euro = last && writeDecimal(last.usd_per_euro, RATE_DECIMALS).replace(/0{1,2}$/, '');
    printResult(
      options,
      { ok: true, ...counts, first_day: first?.day, last_day: last?.day, usd_per_euro },
      `Rates from ${first?.day} to ${last?.day}: ${counts.added} added, ${counts.corrected} corrected, ${counts.unchanged} unchanged.\nOn ${last?.day}, 1 EUR = ${usd_per_euro} USD.`,
    );
  });

export const ratesCommand = new Command('rates').description('exchange rates').addCommand(importRates);
