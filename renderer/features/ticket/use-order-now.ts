import { useApi } from '#renderer/lib/queries.ts';
import type { OpenOrder } from './terms.ts';

/** An order as it now stands, even once it has left the list that it was chosen from. */
export function useOrderNow(listed: OpenOrder): OpenOrder {
  const { data, isFetchedAfterMount } = useApi('order.detail', { reference_id: listed.reference_id });
  return isFetchedAfterMount && data?.keptAt === null ? { ...data.data, side: listed.side } : listed;
}
