import type { ActivityRow, HeldPainting } from '../contract/books.ts';
import { mulDiv, type Currency } from '../money/money.ts';
import { RATE_DECIMALS } from '../money/rate.ts';
import type { Language } from '../text.ts';
import type { ExportSource } from './source.ts';

/** A member's history from its first row: other tools need every purchase to cost a sale. */
export interface WholeBooks {
  readonly currency: Currency;
  /** Oldest first. Read once. */
  readonly rows: Iterable<ActivityRow>;
  /** The rows of each painting that has a reversal, for a writer that must know of it beforehand. */
  readonly rowsWithReversals: () => Iterable<ActivityRow>;
  readonly paintings: readonly HeldPainting[];
  readonly language: Language;
  readonly timeZone: string;
}

export function wholeBooks(source: ExportSource): WholeBooks {
  return { ...source, rows: source.rows(), paintings: source.paintings() };
}

export function paintingFinder<Painting extends { readonly id: string }>(
  paintings: readonly Painting[],
): (row: Pick<ActivityRow, 'painting_id'>) => Painting {
  const byId = new Map<string | null, Painting>(paintings.map((painting) => [painting.id, painting]));
  return ({ painting_id }) => {
    const painting = byId.get(painting_id);
    if (!painting) throw new Error(`The books name painting ${painting_id}, but do not describe it`);
    return painting;
  };
}

export const PRICE_DECIMALS = 6;

/** A part's price on each day, in millionths of the account currency. Days that lack a rate are left out. */
export function* partPrices(
  { prices }: HeldPainting,
  currency: Currency,
): Generator<{ date: string; units: number }> {
  const one = 10 ** RATE_DECIMALS;
  for (const { date, price, rate } of prices) {
    const units = price.cents * 10 ** (PRICE_DECIMALS - 2);
    if (price.currency === currency) yield { date, units };
    else if (rate !== null)
      yield { date, units: currency === 'USD' ? mulDiv(units, rate, one) : mulDiv(units, one, rate) };
  }
}
