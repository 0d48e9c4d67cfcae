import { staleAt } from '#server/market/rates/calendar.ts';
import { currentRate, isStale, latestRates, storeChanges } from '#server/market/rates/rates.ts';
import { dailySource, publishedRates, rateSource } from '#server/market/rates/refresh.ts';
import type { DayRate } from '#server/market/rates/tables.ts';
import type { Context, Transaction } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { BadValue } from '#server/platform/spreadsheets/problem.ts';
import { wireInstant } from '#shared/contract/wire.ts';
import { writeDecimal } from '#shared/money/decimal.ts';
import { RATE_DECIMALS } from '#shared/money/rate.ts';
import {
  describeStored,
  type rateCommands,
  type RateStanding,
  type StoredRates,
} from '#shared/office/commands/rates.ts';
import type { Upload } from '#shared/office/fields.ts';
import type { Handlers } from './handler.ts';
import { figures, table, utcTime } from './table.ts';

const dollars = (rate: DayRate): string =>
  writeDecimal(rate.usd_per_euro, RATE_DECIMALS).replace(/0{1,2}$/, '');

async function standingNow(context: Context): Promise<RateStanding> {
  const current = await currentRate(context);
  return {
    current_day: current?.day ?? null,
    stale: current !== undefined && isStale(context, current),
    stale_at: current && !current.made_up ? wireInstant.encode(staleAt(current.day)) : null,
  };
}

function printStanding({ current_day, stale, stale_at }: RateStanding): string {
  const remedy = 'orders across currencies are refused. Run "rates refresh" or "rates import".';
  if (current_day === null) return `There is no rate, so ${remedy}`;
  if (stale_at === null) return 'These rates are made up for practice, and never go stale.';
  if (stale) return `The rate of ${current_day} is stale, so ${remedy}`;
  return `The rate of ${current_day} is good until ${utcTime(stale_at)} UTC.`;
}

async function store(tx: Transaction, rates: readonly DayRate[]): Promise<StoredRates> {
  const { first, last, ...counts } = await storeChanges(tx, rates);
  const days = { first_day: first.day, last_day: last.day };
  return { ...counts, ...days, usd_per_euro: dollars(last), ...(await standingNow(tx)) };
}

const printStored = (stored: StoredRates, done: boolean): string =>
  `${describeStored(stored, done, 'en')}\n${printStanding(stored)}`;

async function ratesIn({ name, bytes }: Upload): Promise<DayRate[]> {
  // Loaded only here, to keep the other commands quick.
  const { readEcbFile } = await import('#server/market/rates/ecb.ts');
  try {
    return await readEcbFile(Buffer.from(bytes));
  } catch (error) {
    if (!(error instanceof BadValue || error instanceof OperatorError)) throw error;
    const en = error instanceof BadValue ? `${name} ${error.message}` : error.message;
    throw new OperatorError({
      en,
      fr: `Ce n’est pas un fichier de taux de la BCE lisible. Détail technique\u00a0: ${en}`,
    });
  }
}

export const rateHandlers: Handlers<typeof rateCommands> = {
  'rates show': {
    async run(context, { limit }) {
      const source = rateSource(context.config);
      return {
        ...(await standingNow(context)),
        refreshed_daily: dailySource(context.config) !== undefined,
        source: source === undefined ? null : new URL(source).host,
        rates: (await latestRates(context, limit)).map((rate) => ({
          day: rate.day,
          usd_per_euro: dollars(rate),
          made_up: rate.made_up === 1,
        })),
      };
    },
    print: (shown) =>
      [
        table(
          shown.rates,
          { Day: ({ day }) => day, 'USD for 1 EUR': figures((rate) => rate.usd_per_euro) },
          '',
        ),
        printStanding(shown),
        shown.refreshed_daily
          ? `A server with this environment refreshes them daily from ${shown.source}.`
          : 'A server with this environment does not refresh them: see ECB_RATES_URL.',
      ]
        .filter(Boolean)
        .join('\n'),
  },

  'rates refresh': {
    async run({ config }, _input, { commit }) {
      const rates = await publishedRates(config);
      return commit((tx) => store(tx, rates));
    },
    print: printStored,
  },

  'rates import': {
    createsMarketplace: true,
    check: ({ file }) => ratesIn(file),
    async run(_context, { file }, { commit }) {
      const rates = await ratesIn(file);
      return commit((tx) => store(tx, rates));
    },
    print: printStored,
  },
};
