import type { DayRate } from '#server/market/rates/tables.ts';
import type { Random } from '#server/platform/random.ts';
import { rate } from '#shared/money/rate.ts';
import { DAY_MS, utcDay } from '#shared/time.ts';
import { between } from './dice.ts';

const CENTRE = 1_100_000;

/** A daily walk around 1.10 dollars per euro, with the four decimals of a published rate. */
export function madeUpRates(random: Random, from: number, to: number): DayRate[] {
  const rates: DayRate[] = [];
  let level = CENTRE;
  for (let at = from; at <= to; at += DAY_MS) {
    level += 100 * (between(random, -35, 35) + Math.round((CENTRE - level) / 20_000));
    rates.push({ day: utcDay(at), usd_per_euro: rate(level), made_up: 1 });
  }
  return rates;
}
