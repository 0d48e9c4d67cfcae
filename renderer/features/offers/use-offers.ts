import type { UseQueryResult } from '@tanstack/react-query';
import { useOpenCopy } from '#renderer/lib/copy.ts';
import { useApi } from '#renderer/lib/queries.ts';
import { useMember } from '#renderer/lib/terminal.ts';
import type { MemberOffer } from '#shared/contract/offers.ts';
import type { Answer } from '#shared/ipc/bridge.ts';

/** The member's offers, newest first. A visitor and a local copy have none. */
export function useOffers(): {
  query: UseQueryResult<Answer<'offers.list'>>;
  offers: readonly MemberOffer[];
} {
  const [member, copy] = [useMember(), useOpenCopy()];
  const enabled = member !== null && copy === null;
  const query = useApi('offers.list', {}, { enabled });
  return { query, offers: (enabled && query.data?.data.offers) || [] };
}
