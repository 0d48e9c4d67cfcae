import type { ReactNode } from 'react';
import type { Artist } from '#shared/contract/catalogue.ts';
import type { Currency } from '#shared/money/money.ts';
import { toMoney } from '../lib/format.ts';
import { Amount } from './figures.tsx';

/** The value of an artist's average part, in the other currency if there is no rate for the one asked. */
export function PartValue({
  artist,
  currency,
}: {
  artist: Pick<Artist, 'ic_artist_euro' | 'ic_artist_usd'>;
  currency: Currency;
}): ReactNode {
  const values = { EURO: toMoney(artist.ic_artist_euro, 'EURO'), USD: toMoney(artist.ic_artist_usd, 'USD') };
  return <Amount value={values[currency] ?? values.EURO ?? values.USD} />;
}
