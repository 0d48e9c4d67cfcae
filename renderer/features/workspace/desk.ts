import { useEffect, useMemo } from 'react';
import { useSearchParams } from 'react-router';
import { updatePreferences } from '#renderer/lib/preferences.ts';
import { useApi, useBooks } from '#renderer/lib/queries.ts';
import { terminalState, useTerminal } from '#renderer/lib/terminal.ts';
import { MAX_WATCHED, type SavedDesk, type TerminalState } from '#shared/ipc/state.ts';
import { firstWatchlist, SUGGESTED } from './first-watchlist.ts';

function deskKey({ marketplace, member }: TerminalState): string {
  return `${marketplace?.id}/${member?._id}`;
}

function saveDesk(change: SavedDesk): void {
  const state = terminalState();
  const key = deskKey(state);
  const { desks } = state.preferences;
  if (state.member) updatePreferences({ desks: { ...desks, [key]: { ...desks[key], ...change } } });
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
  const page = { status: 'on_sale', limit: SUGGESTED } as const;
  const resale = useApi('paintings.market', { ...page, type: 'secondary' }, { enabled: suggest });
  const primary = useApi('paintings.market', { ...page, type: 'primary' }, { enabled: suggest });
  const loading = suggest && (firstSync || books.isLoading || resale.isPending || primary.isPending);

  const suggested = useMemo(
    () =>
      firstWatchlist(books.data?.holdings ?? [], [
        ...(resale.data?.data.paintings ?? []),
        ...(primary.data?.data.paintings ?? []),
      ]).slice(0, MAX_WATCHED),
    [books.data, resale.data, primary.data],
  );
  const watchlist = saved?.watchlist ?? (loading ? [] : suggested);
  const asked = query.get('painting')?.slice(0, 64) || undefined;
  const paintingId = asked ?? saved?.painting ?? watchlist[0];

  // A default is remembered too, once the holdings are known, so that a sale never changes the painting on view.
  const settled = asked !== undefined || !suggest || (books.isFetchedAfterMount && !loading);
  const unsaved = settled && paintingId !== saved?.painting ? paintingId : undefined;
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
