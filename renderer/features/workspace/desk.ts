import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useSearchParams } from 'react-router';
import { api } from '#renderer/lib/bridge.ts';
import { isExtraWindow } from '#renderer/lib/extra-window.ts';
import { useBooks } from '#renderer/lib/queries.ts';
import { saveDesk, useSavedDesk } from '#renderer/lib/saved-desk.ts';
import { useTerminal } from '#renderer/lib/terminal.ts';
import { MAX_WATCHED } from '#shared/ipc/limits.ts';
import { firstWatchlist } from './first-watchlist.ts';

/** How many works of each market a first watchlist offers. */
const SUGGESTED = 4;

async function readOffered(): Promise<{ id: string }[]> {
  const lists = await Promise.all(
    ['secondary', 'primary'].map((type) =>
      api('paintings.market', { type, status: 'on_sale', limit: SUGGESTED }),
    ),
  );
  return lists.flatMap(({ data }) => data.paintings.map(({ id }) => ({ id })));
}

export interface Desk {
  readonly loading: boolean;
  readonly watchlist: readonly string[];
  readonly paintingId: string | undefined;
  readonly choose: (id: string) => void;
  /** False when the list is full. */
  readonly toggle: (id: string) => boolean;
}

/** The member's watchlist and chosen painting: as they left them, or else made from their holdings. */
export function useDesk(): Desk {
  const [query, setQuery] = useSearchParams();
  const saved = useSavedDesk();
  const synced = useTerminal(({ sync }) => sync.lastAt !== null);
  const firstSync = useTerminal(({ sync }) => sync.running && sync.lastAt === null);
  const suggest = !saved?.watchlist;
  const books = useBooks('books.portfolio', {}, { enabled: suggest && synced });
  const offered = useQuery({ queryKey: ['workspace', 'offered'], queryFn: readOffered, enabled: suggest });
  const loading = suggest && (firstSync || books.isLoading || offered.isPending);

  const suggested = firstWatchlist(books.data?.holdings ?? [], offered.data ?? []).slice(0, MAX_WATCHED);
  const watchlist = saved?.watchlist ?? (loading ? [] : suggested);
  const asked = query.get('painting')?.slice(0, 64) || undefined;
  const paintingId = asked ?? saved?.painting ?? watchlist[0];

  // A default is remembered too, once the holdings are known, so that a sale never changes the painting on view.
  const decided = asked !== undefined || !suggest || (books.isFetchedAfterMount && !loading);
  // An extra window keeps its painting in its own address.
  const unsaved = decided && !isExtraWindow && paintingId !== saved?.painting ? paintingId : undefined;
  useEffect(() => {
    if (unsaved) saveDesk({ painting: unsaved });
  }, [unsaved]);

  return {
    loading,
    watchlist,
    paintingId,
    choose: (painting) => setQuery({ painting }, { replace: true }),
    toggle(id) {
      const next = watchlist.includes(id) ? watchlist.filter((each) => each !== id) : [...watchlist, id];
      if (next.length > MAX_WATCHED) return false;
      if (!loading) saveDesk({ watchlist: next, ...(!isExtraWindow && { painting: paintingId }) });
      return true;
    },
  };
}
