import type { PaintingLabel } from '../ipc/books.ts';
import { allocate } from '../money/allocate.ts';
import { money, sum, type Currency, type Money } from '../money/money.ts';
import type { Text } from '../text.ts';

export interface Slice {
  readonly id: string;
  readonly name: Text;
  readonly value: Money;
  /** Hundredths of a percent. Those of a list add up to exactly 10,000. */
  readonly basisPoints: number;
}

/** The largest slice first. */
export interface Allocation {
  readonly artist: readonly Slice[];
  readonly painting: readonly Slice[];
}

function withShares(slices: Omit<Slice, 'basisPoints'>[], currency: Currency): Slice[] {
  if (slices.length === 0) return [];
  const ordered = slices.toSorted((a, b) => b.value.cents - a.value.cents);
  return allocate(money(10_000, currency), ordered, ({ value }) => value.cents).map(([slice, share]) => ({
    ...slice,
    basisPoints: share.cents,
  }));
}

export function allocation(
  paintings: readonly { readonly painting: PaintingLabel; readonly value: Money }[],
  currency: Currency,
): Allocation {
  const held = paintings.filter(({ value }) => value.cents > 0);
  const artists = [...Map.groupBy(held, ({ painting }) => painting.artist.id)].map(([id, works]) => {
    const name = works[0]?.painting.artist.name ?? '';
    const values = works.map(({ value }) => value);
    return { id, name: { en: name, fr: name }, value: sum(values, currency) };
  });
  const works = held.map(({ painting, value }) => ({ id: painting.id, name: painting.title, value }));
  return { artist: withShares(artists, currency), painting: withShares(works, currency) };
}
