import type { UseQueryResult } from '@tanstack/react-query';
import { useApi } from '#renderer/lib/queries.ts';
import type { Order } from '#shared/contract/orders.ts';
import { MAX_PAGE_SIZE } from '#shared/contract/wire.ts';
import type { Answer } from '#shared/ipc/bridge.ts';
import { MINUTE_MS } from '#shared/time.ts';

/** All the member's open orders in one answer, so that every page is kept for use offline. `listings` are the asks. */
export function useListings(): {
  query: UseQueryResult<Answer<'order.list'>>;
  orders: readonly Order[];
  listings: readonly Order[];
} {
  // No event says that the rate has gone stale, or is fresh again.
  const query = useApi('order.list', { state: 'open', limit: MAX_PAGE_SIZE }, { refetchInterval: MINUTE_MS });
  const orders = query.data?.data.orders ?? [];
  return { query, orders, listings: orders.filter((order) => order.side === 'ASK') };
}

/** Parts that the member still owns, but has put up for sale. */
export function listedParts(listings: readonly Order[], paintingId: string): number {
  return listings
    .filter((order) => order.painting_id === paintingId)
    .reduce((total, order) => total + order.open_part + order.reserved_part, 0);
}
