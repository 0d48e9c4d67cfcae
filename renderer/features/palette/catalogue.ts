import { useEffect, useState } from 'react';
import { api } from '#renderer/lib/bridge.ts';
import { useApi, useBooks } from '#renderer/lib/queries.ts';
import { useTerminal } from '#renderer/lib/terminal.ts';
import type { Painting } from '#shared/contract/catalogue.ts';
import { MAX_PAGE_SIZE } from '#shared/contract/wire.ts';

const SEARCH_DELAY_MS = 150;

/** Always the same question, so that the answer kept for it serves offline. */
const firstPage = { limit: MAX_PAGE_SIZE };

/** Asks once for each marketplace and member, so that the palette works offline even if it was never opened. */
export function useKeptCatalogue(): void {
  const asker = useTerminal(({ marketplace, member }) => `${marketplace?.id}/${member?._id}`);
  useEffect(() => {
    void Promise.allSettled([api('paintings.list', firstPage), api('artists.names', {})]);
  }, [asker]);
}

export interface Catalogue {
  readonly paintings: readonly (Pick<Painting, 'id' | 'title' | 'symbol'> & { readonly artist: string })[];
  readonly artists: readonly { readonly id: string; readonly name: string }[];
  /** The marketplace has paintings that could not be searched. */
  readonly partial: boolean;
}

/** The first page and the member's own paintings are at hand; a larger catalogue is also searched for `query`. */
export function useCatalogue(query: string): Catalogue {
  const signedIn = useTerminal(({ member }) => member !== null);
  const online = useTerminal(({ connection }) => connection.status === 'online');
  const [search, setSearch] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setSearch(query.trim()), SEARCH_DELAY_MS);
    return () => clearTimeout(timer);
  }, [query]);

  const first = useApi('paintings.list', firstPage).data?.data;
  const complete = first !== undefined && first.total <= first.paintings.length;
  const enabled = first !== undefined && !complete && search !== '';
  const found = useApi('paintings.list', { search, limit: 30 }, { enabled, keepPrevious: true }).data?.data;
  const held = useBooks('books.artworks', {}, { enabled: signedIn && !complete }).data ?? [];
  const paintings = [
    ...[...(first?.paintings ?? []), ...(found?.paintings ?? [])].map((each) => ({
      ...each,
      artist: each.artist.name,
    })),
    ...held.map(({ painting }) => ({ ...painting, artist: painting.artist.name })),
  ];
  return {
    paintings: [...new Map(paintings.map((each) => [each.id, each])).values()],
    artists: useApi('artists.names', {}).data?.data.artists ?? [],
    partial: !complete && !online,
  };
}
