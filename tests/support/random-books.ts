import type { ActivityRow, HeldPainting } from '#shared/contract/books.ts';
import { money, type Currency } from '#shared/money/money.ts';
import { convert, rate, type Rate } from '#shared/money/rate.ts';
import { DAY_MS, utcDay } from '#shared/time.ts';
import { heldPainting, withEffects } from './books.ts';

export const BOOKS_END = Date.parse('2026-06-30T12:00:00Z');

const TITLES = ['Été, cœur', 'Nu; "bleu", II', '=1+1', '@home', 'Harbour at dusk', 'Красный квадрат'];

export interface RandomBooks {
  currency: Currency;
  rows: ActivityRow[];
  /** With a price for each day on which the member traded them. */
  paintings: HeldPainting[];
  /** One for every day. */
  rates: { date: string; rate: Rate }[];
}

/**
 * A member's history that could have happened: no holding or wallet goes below zero, a third of the paintings are
 * listed in the other currency, and titles are awkward. With `tradesOnly`, every row is a purchase or a sale.
 */
export function randomBooks({
  rows: count = 200,
  paintings: paintingCount = 6,
  years = 4,
  seed = 1,
  currency = 'EURO' as Currency,
  tradesOnly = false,
} = {}): RandomBooks {
  let state = seed;
  const below = (bound) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
  const start = BOOKS_END - years * 365 * DAY_MS;
  const firstDay = Math.floor(start / DAY_MS);
  let millionths = 1_100_000;
  const rates = Array.from({ length: years * 365 + 1 }, (_, day) => ({
    date: utcDay(start + day * DAY_MS),
    rate: rate((millionths = Math.max(800_000, millionths + (below(81) - 40) * 100))),
  }));
  const works = Array.from({ length: paintingCount }, (_, index) => {
    const listing: Currency = (index % 3 === 2) === (currency === 'EURO') ? 'USD' : 'EURO';
    const first = money(5_00 + below(200_00), listing);
    const title = `${TITLES[index % TITLES.length]}${index < TITLES.length ? '' : ` ${index}`}`;
    const painting = heldPainting({
      id: `painting-${index + 1}`,
      symbol: `P${String(index + 1).padStart(4, '0')}`,
      title: { en: title, fr: title },
      artist: { id: `artist-${(index % 40) >> 1}`, name: `Test Artist ${(index % 40) >> 1}` },
      market: 3,
      total_part: 10_000_000,
      starting_price: first,
      reference_price: first,
      prices: [],
    });
    return { painting, held: 0 };
  });

  const rows: ActivityRow[] = [];
  const zero = money(0, currency);
  let wallet = 0;
  let pending: ActivityRow | undefined;
  for (let seq = 1; seq <= count; seq += 1) {
    const t = Math.floor(start + ((seq - 1 + below(1000) / 1000) * (BOOKS_END - start)) / count);
    const today = rates[Math.floor(t / DAY_MS) - firstDay];
    const add = (kind, total, walletChange, more: Partial<ActivityRow> = {}) => {
      const row = withEffects({
        seq,
        t,
        kind,
        status: 'COMPLETED',
        reference_id: `${kind.slice(0, 3)}-${(Math.imul(seq, 2_654_435_761) >>> 0).toString(36).toUpperCase()}`,
        painting_id: null,
        market: null,
        payment_method: null,
        quantity: 0,
        part_price: null,
        fee: zero,
        total_amount: money(total, currency),
        parts_change: 0,
        wallet_change: money(walletChange, currency),
        rate: today.rate,
        note: null,
        ...more,
      });
      wallet += walletChange;
      rows.push(row);
      return row;
    };
    const work = works[below(paintingCount)];
    const { painting } = work;
    const choice = below(tradesOnly ? 85 : 100);

    if (pending) {
      const { reference_id, total_amount } = pending;
      const status = below(4) === 0 ? 'REJECTED' : 'APPROVED';
      const paidOut = status === 'APPROVED' ? -total_amount.cents : 0;
      add('WITHDRAWAL', total_amount.cents, paidOut, { status, reference_id });
      pending = undefined;
    } else if (choice >= 97 && wallet > 100_00) {
      pending = add('WITHDRAWAL', 1 + below(wallet), 0, { status: 'PENDING' });
    } else if (choice >= 93) {
      const cents = 100_00 + below(5000_00);
      add('DEPOSIT', cents, cents);
    } else if (choice >= 85 && work.held > 0) {
      const cents = 1 + below(work.held * 50);
      add('DIVIDEND', cents, cents, { painting_id: painting.id, quantity: work.held });
    } else {
      const before = painting.reference_price;
      const cents = Math.max(1_00, Math.round((before.cents * (9760 + below(501))) / 10_000));
      const price = (painting.reference_price = money(cents, before.currency));
      if (painting.prices.at(-1)?.date === today.date) painting.prices.pop();
      painting.prices.push({ ...today, price });
      const sells = choice < 38 && work.held > 0;
      const quantity = 1 + below(sells ? Math.min(work.held, 45) : 40);
      const gross = convert(money(cents * quantity, price.currency), currency, today.rate).cents;
      const fee = below(3) === 0 ? 0 : Math.round(gross / 100);
      const total = sells ? gross - fee : gross + fee;
      const byWallet = sells || (wallet >= total && below(4) > 0);
      work.held += sells ? -quantity : quantity;
      add(sells ? 'SALE' : 'PURCHASE', total, byWallet ? (sells ? total : -total) : 0, {
        painting_id: painting.id,
        market: 3,
        payment_method: byWallet ? 'smart_amount' : below(2) === 0 ? 'card' : 'paypal',
        quantity,
        part_price: price,
        fee: money(fee, currency),
        parts_change: sells ? -quantity : quantity,
      });
    }
  }
  const paintings = works.map(({ painting }) => painting).filter(({ prices }) => prices.length > 0);
  return { currency, rows, paintings, rates };
}
