import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { api } from '#renderer/lib/bridge.ts';
import { useLivePainting } from '#renderer/lib/live.ts';
import { useAccountCurrency } from '#renderer/lib/terminal.ts';
import type { Painting } from '#shared/contract/catalogue.ts';

interface Reading {
  readonly painting: Painting | undefined;
  readonly error: Error | null;
}

/** A painting as last read. It does not follow prices, so it suits the panes that show none. */
export function usePainting(id: string): Reading {
  const input = { painting_id: id, currency: useAccountCurrency() };
  // Not `useApi`, whose answers are read again after each trade: the events hold all that moves here.
  const { data, error } = useQuery({
    queryKey: ['workspace', input],
    queryFn: () => api('paintings.detail', input),
  });
  return { painting: data?.data, error };
}

/** The same, with its listing price, market and availability kept current. */
export function useQuote(id: string): Reading {
  const { painting: read, error } = usePainting(id);
  const live = useLivePainting(id);
  const painting = useMemo(() => {
    if (!read || !live) return read;
    const { price, market, percentage, available_part, sold_out_part, total_part } = live;
    return { ...read, listing_price: price, market, percentage, available_part, sold_out_part, total_part };
  }, [read, live]);
  return { painting, error };
}
