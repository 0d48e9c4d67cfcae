import { useApi } from '#renderer/lib/queries.ts';
import type { Gift } from '#shared/contract/gifts.ts';
import { MAX_PAGE_SIZE } from '#shared/contract/wire.ts';

/** None from a marketplace that is too old to have gifts. */
export function usePendingGifts(): readonly Gift[] {
  return useApi('gifts.list', { state: 'PENDING', limit: MAX_PAGE_SIZE }).data?.data.gifts ?? [];
}

/** The member's parts of a painting that wait for a recipient, and so cannot be sold or given again. */
export function useOfferedParts(paintingId: string): number {
  return usePendingGifts()
    .filter((gift) => gift.outgoing && gift.painting_id === paintingId)
    .reduce((parts, gift) => parts + gift.total_part, 0);
}
