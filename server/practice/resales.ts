import { ISSUER } from '#server/ledger/accounts.ts';
import { findPainting } from '#server/market/catalogue/paintings.ts';
import { bandOf } from '#server/market/trading/band.ts';
import { sell } from '#server/market/trading/selling.ts';
import type { Member } from '#server/members/accounts/members.ts';
import { readSettings } from '#server/platform/settings.ts';
import { majorUnits } from '#shared/contract/wire.ts';
import { money } from '#shared/money/money.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '#shared/time.ts';
import { between, drift, oneOf } from './dice.ts';
import { buy, type Sale, type Stage } from './primary-sales.ts';
import type { Moment } from './timeline.ts';
import { lotOf, quote, TICK_CENTS, type Desk } from './traders.ts';

/** Trades in each painting's past. Those that the sample collector trades are the busiest, since their charts are seen first. */
const TRADES = { usual: 26, sample: 110 };

/** When a painting trades: ever more often towards the present, so that recent weeks have detail. */
function tradingTimes({ dice, end }: Stage, from: number, count: number): number[] {
  const span = end - HOUR_MS - from;
  return Array.from({ length: count }, (_, index) => {
    const back = (count - index - dice.below(1000) / 1000) / count;
    return Math.round(end - HOUR_MS - span * back ** 2.2);
  });
}

/** What happens to a painting once its primary sale has sold out: trades along a seeded walk, then today's quotes. */
export function resales(stage: Stage, sale: Sale): Moment[] {
  if (sale.percentSold < 100) return [];
  const { tx, dice, collectors, sample } = stage;
  const { painting } = sale;

  /** Lists a lot from a holder who has plenty. */
  async function list(price: number, only?: Member): Promise<{ seller: string; parts: number } | undefined> {
    const parts = lotOf(dice, painting);
    const holders = await tx.db
      .selectFrom('balances')
      .select('owner')
      .where('asset', '=', painting.id)
      .where('available', '>=', 2 * parts)
      .where('owner', only ? '=' : 'not in', only ? only.id : [ISSUER, sample.id])
      .orderBy('available')
      .execute();
    if (holders.length === 0) return undefined;
    const seller = oneOf(dice, holders).owner;
    const band = bandOf(tx, await readSettings(tx), await findPainting(tx, painting.id));
    const wished = TICK_CENTS * Math.ceil(price / TICK_CENTS);
    const cents = band ? Math.min(Math.max(wished, band.low.cents), band.high.cents) : wished;
    const asked = majorUnits(money(cents, painting.currency));
    await sell(tx, seller, { painting_id: painting.id, total_part: parts, price: asked });
    return { seller, parts };
  }

  const yearlyTrend = between(dice, -40, 130);
  let [price, last] = [painting.issue_price, sale.lastPurchaseAt];
  const times = tradingTimes(
    stage,
    sale.lastPurchaseAt + DAY_MS,
    sale.sample === 'trades' ? TRADES.sample : TRADES.usual,
  );
  const trades = times.map((at, index): Moment => {
    const days = (at - last) / DAY_MS;
    const [trend, swing] = [Math.round((yearlyTrend * days) / 365), Math.round(8 + 9 * Math.sqrt(days))];
    const traded = (price = drift(dice, price, trend - swing, trend + swing));
    last = at;
    const turn = sale.sample === 'trades' ? index % 36 : -1;
    return {
      at,
      async happen() {
        const listed = await list(traded, turn === 20 ? sample : undefined);
        if (!listed) return;
        const others = collectors.filter(({ id }) => id !== listed.seller && stage.primaryBuyers.has(id));
        await buy(stage, turn === 5 ? sample : oneOf(dice, others), painting.id, listed.parts);
      },
    };
  });
  const desk: Desk = {
    context: tx,
    dice,
    traders: collectors.map(({ id }) => id),
    act: (order) => order(tx),
  };
  return [...trades, { at: stage.end - 30 * MINUTE_MS, happen: () => quote(desk, painting.id) }];
}
