import type { CandlePage } from '../contract/candles.ts';
import { addTrade, type Candle, type Tick } from './candles.ts';
import { periodStart, type Interval } from './periods.ts';

/** Far more than can happen while a page is on its way. */
const RECENT_TRADES = 2000;

function candlesOf({ candles }: CandlePage): Candle[] {
  return candles.map(({ t, open, high, low, close, parts }) => ({
    t,
    open: open.cents,
    high: high.cents,
    low: low.cents,
    close: close.cents,
    parts,
  }));
}

/** One painting's candles at one interval, from pages and live trades in any order. Each trade counts once. */
export class CandleFeed {
  readonly interval: Interval;
  candles: Candle[] = [];
  /** Whether the marketplace has older candles. */
  more = false;
  #seq = 0;
  #trusted = false;
  #recent: Tick[] = [];

  constructor(newest: CandlePage) {
    this.interval = newest.interval;
    this.takeNewest(newest);
  }

  /** A trade was missed: nothing more applies until the newest page is taken again. */
  get behind(): boolean {
    return (this.#recent.at(-1)?.seq ?? 0) > this.#seq;
  }

  /** A page that knows more replaces every candle, and the trades heard since it was read apply again. */
  takeNewest(page: CandlePage): void {
    if (this.#trusted && page.seq <= this.#seq) return;
    this.#trusted = true;
    this.candles = candlesOf(page);
    this.more = page.more;
    this.#seq = page.seq;
    this.#apply(this.#recent);
  }

  /** `before` is the cursor that the page was asked with. */
  takeOlder(page: CandlePage, before: number): void {
    if (this.candles[0]?.t !== before) return;
    this.candles = [...candlesOf(page), ...this.candles];
    this.more = page.more;
  }

  /** Returns the index of the first candle that changed, or their number if none did. */
  takeTrades(trades: readonly Tick[]): number {
    this.#recent = [...this.#recent, ...trades].slice(-RECENT_TRADES);
    return this.#apply(trades);
  }

  /** For when the marketplace's history may no longer be the one that was heard. */
  forgetTrades(): void {
    this.#recent = [];
    this.#trusted = false;
  }

  #apply(trades: readonly Tick[]): number {
    let first = this.candles.length;
    for (const trade of trades) {
      if (trade.seq !== this.#seq + 1) continue;
      this.#seq = trade.seq;
      if (this.more && periodStart(trade.t, this.interval) < (this.candles[0]?.t ?? 0)) continue;
      first = Math.min(first, addTrade(this.candles, trade, this.interval));
    }
    return first;
  }
}
