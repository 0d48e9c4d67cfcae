import { useEffect, useRef, useState } from 'react';
import { refreshQueries, useApi } from '#renderer/lib/queries.ts';
import type { IdentityStatus } from '#shared/contract/identity.ts';
import { SECOND_MS } from '#shared/time.ts';

const WATCH_MS = 3 * SECOND_MS;

/** The member's standing, read often while a check is under way. Undefined until the marketplace has answered. */
export function useIdentity(): IdentityStatus | undefined {
  const [watching, setWatching] = useState(false);
  const status = useApi('identity.status', {}, watching ? { refetchInterval: WATCH_MS } : {}).data?.data;
  const underWay = status?.verified === false && ['OPEN', 'PROCESSING'].includes(status.check?.state ?? '');
  if (underWay !== watching) setWatching(underWay);

  // A quote that was refused can be had as soon as the member is verified.
  const verified = status?.verified;
  const before = useRef(verified);
  useEffect(() => {
    if (verified && before.current === false) refreshQueries();
    before.current = verified;
  }, [verified]);
  return status;
}
