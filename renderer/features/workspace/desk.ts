import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useSearchParams } from 'react-router';
import { api } from '#renderer/lib/bridge.ts';
import { updatePreferences } from '#renderer/lib/preferences.ts';
import { useBooks } from '#renderer/lib/queries.ts';
import { createStore } from '#renderer/lib/store.ts';
import { terminalState, useTerminal } from '#renderer/lib/terminal.ts';
import { MAX_WATCHED, type Preferences, type SavedDesk, type TerminalState } from '#shared/ipc/state.ts';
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

export function deskKey({ marketplace, member }: TerminalState): string {
  return `${marketplace?.id}/${member?._id}`;
}

/** The state lags behind what was sent, so a change built on it could undo the one just before. */
const sent = createStore<Preferences['desks'] | undefined>(undefined);

export function saveDesk(change: SavedDesk): void {
  const state = terminalState();
  if (!state.member) return;
  const key = deskKey(state);
  const desks = sent.get() ?? state.preferences.desks;
  sent.set({ ...desks, [key]: { ...desks[key], ...change } });
  updatePreferences({ desks: sent.get() });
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
  const saved = useTerminal((state) => state.preferences.desks[deskKey(state)]);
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
  const unsaved = decided && paintingId !== saved?.painting ? paintingId : undefined;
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
      if (!loading) saveDesk({ watchlist: next, painting: paintingId });
      return true;
    },
  };
}
