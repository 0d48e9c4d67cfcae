import type { Context } from '#server/platform/context.ts';
import type { HeldPainting } from '#shared/contract/books.ts';
import { money, type Money } from '#shared/money/money.ts';
import { utcDay } from '#shared/time.ts';
import { monthEndRates } from '../rates/rates.ts';

type Prices = HeldPainting['prices'];

/** The last day of each month from `first` (`YYYY-MM`) to the one before `today`'s. */
function* monthEnds(first: string, today: string): Generator<string> {
  const [year = 0, month = 1] = first.split('-').map(Number);
  for (let ahead = 0; ; ahead += 1) {
    const day = utcDay(Date.UTC(year, month + ahead, 0));
    if (day >= today) return;
    yield day;
  }
}

/** Gives each painting its reference price at every month's end and today: the last trade, else the latest valuation. */
export async function withMonthlyPrices<P extends { readonly id: string; readonly reference_price: Money }>(
  context: Context,
  paintings: readonly P[],
): Promise<(P & { prices: Prices })[]> {
  if (paintings.length === 0) return [];
  const { db } = context;
  const ids = paintings.map((painting) => painting.id);
  const traded = Map.groupBy(
    await db
      .selectFrom('candles')
      .select(['painting_id', 'start', 'close'])
      .where('painting_id', 'in', ids)
      .where('span', '=', 'month')
      .orderBy('start')
      .execute(),
    (row) => row.painting_id,
  );
  const valued = Map.groupBy(
    await db.selectFrom('valuations').selectAll().where('painting_id', 'in', ids).orderBy('day').execute(),
    (row) => row.painting_id,
  );
  const rateAt = await monthEndRates(context);
  const today = utcDay(context.clock.now());

  return paintings.map((painting) => {
    const trades = (traded.get(painting.id) ?? []).map(
      ({ start, close }) => [utcDay(start).slice(0, 7), close] as const,
    );
    const valuations = (valued.get(painting.id) ?? [])
      .map(({ day, part_price }) => [day.slice(0, 7), part_price] as const)
      .filter(([month]) => month < (trades[0]?.[0] ?? today));
    const byMonth = new Map([...valuations, ...trades]);
    const prices: Prices = [];
    let cents = 0;
    for (const date of monthEnds(byMonth.keys().next().value ?? today, today)) {
      const month = date.slice(0, 7);
      cents = byMonth.get(month) ?? cents;
      prices.push({ date, price: money(cents, painting.reference_price.currency), rate: rateAt(month) });
    }
    prices.push({ date: today, price: painting.reference_price, rate: rateAt(today.slice(0, 7)) });
    return { ...painting, prices };
  });
}
