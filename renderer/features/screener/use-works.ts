import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import { api } from '#renderer/lib/bridge.ts';
import { onLiveEvents } from '#renderer/lib/live.ts';
import { queryClient, useApi } from '#renderer/lib/queries.ts';
import { MAX_NAMED_WORKS } from '#shared/contract/screener.ts';
import type { Answer } from '#shared/ipc/bridge.ts';
import { withFresh } from '#shared/screener/select.ts';
import { SECOND_MS } from '#shared/time.ts';

type Catalogue = Answer<'screener.all'>;

const queryKey = ['api', 'screener.all', {}];

async function reread(painting_ids: string[], signal: AbortSignal): Promise<void> {
  const { data } = await api('screener.some', { painting_ids });
  // The page has closed, and its member may have left.
  if (signal.aborted) return;
  queryClient.setQueryData<Catalogue>(
    queryKey,
    (held) =>
      held && {
        ...held,
        data: { ...held.data, works: withFresh(held.data.works, data.works) },
        patchedAt: Date.now(),
      },
  );
}

/** Reads again the works that events name, at most once a second. Returns the function that stops. */
function followChanges(): () => void {
  const changed = new Set<string>();
  const closing = new AbortController();
  let reading = false;
  const stopListening = onLiveEvents((batch) => {
    for (const event of batch) if (event.type === 'painting') changed.add(event.painting_id);
  });
  const timer = setInterval(() => {
    // A whole answer under way may be older than the events, so they wait for it.
    if (reading || changed.size === 0 || queryClient.isFetching({ queryKey }) > 0) return;
    const ids = [...changed].slice(0, MAX_NAMED_WORKS);
    for (const id of ids) changed.delete(id);
    reading = true;
    void reread(ids, closing.signal)
      // The whole list then catches up, or says why it cannot.
      .catch(() => queryClient.invalidateQueries({ queryKey }))
      .finally(() => (reading = false));
  }, SECOND_MS);
  return () => {
    closing.abort();
    stopListening();
    clearInterval(timer);
  };
}

/** Every work, kept up to date for as long as the page is open. */
export function useWorks(): UseQueryResult<Catalogue> {
  useEffect(followChanges, []);
  return useApi('screener.all', {});
}
