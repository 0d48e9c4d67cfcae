import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import type { Halt, Painting, PaintingDetail } from '#shared/contract/catalogue.ts';
import type { LiveEventOf } from '#shared/contract/events.ts';
import { api } from './bridge.ts';
import { useOpenCopy } from './copy.ts';
import { useLivePainting } from './live.ts';
import { useApi } from './queries.ts';
import { useAccountCurrency } from './terminal.ts';

interface Reading<Read = Painting> {
  readonly painting: Read | undefined;
  readonly error: Error | null;
}

/** A painting as last read. It does not follow prices, so it suits the panes that show none. */
export function usePainting(id: string): Reading<PaintingDetail> {
  const input = { painting_id: id, currency: useAccountCurrency() };
  // Not `useApi`, whose answers are read again after each trade: the events hold all that moves here.
  const { data, error } = useQuery({
    queryKey: ['painting', input],
    queryFn: () => api('paintings.detail', input),
  });
  return { painting: data?.data, error };
}

export function withEvent(painting: Painting, event: LiveEventOf<'painting'> | undefined): Painting {
  if (!event) return painting;
  const { type: _type, painting_id: _id, price, ...figures } = event;
  return { ...painting, ...figures, listing_price: price };
}

/** The same, with its mark in the listing currency, last trade, band, halt and availability kept current. */
export function useTradedPainting(id: string): Reading {
  const { painting: read, error } = usePainting(id);
  const live = useLivePainting(id);
  return { painting: useMemo(() => read && withEvent(read, live), [read, live]), error };
}

/** What stops trading in a painting now. One answer serves all the rows of a table. */
export function useHalt(id: string): Halt | null {
  const live = useLivePainting(id);
  // A local copy may be of another marketplace, and offers no trade anyway.
  const enabled = useOpenCopy() === null;
  const halts = useApi('paintings.halts', {}, { enabled }).data?.data;
  if (live) return live.halt ?? null;
  return halts?.paintings.find(({ painting_id }) => painting_id === id) ?? halts?.market ?? null;
}
