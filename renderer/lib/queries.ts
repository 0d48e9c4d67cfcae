import {
  keepPreviousData,
  QueryCache,
  QueryClient,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { Input } from '#shared/contract/routes.ts';
import { isRefusal } from '#shared/failures/failure.ts';
import type { Answer, WindowRoute } from '#shared/ipc/bridge.ts';
import type { OperationInput, OperationName, OperationOutput } from '#shared/ipc/operations.ts';
import { api, run } from './bridge.ts';
import { terminalState, watchTerminal } from './terminal.ts';
import { toastFailure } from './toasts.tsx';

/** A list that the marketplace fails to send says so in its place, which may be out of view, and in a toast. */
export function isFailedList(error: Error, [, , input]: readonly unknown[]): boolean {
  return isRefusal(error, 'internal') && input instanceof Object && 'offset' in input;
}

// The main process knows whether the marketplace answers, and retries; the browser's idea of it is no use.
export const queryClient = new QueryClient({
  queryCache: new QueryCache({
    onError(error, { queryKey }) {
      if (isFailedList(error, queryKey)) toastFailure(error);
    },
  }),
  defaultOptions: {
    queries: { networkMode: 'always', retry: false },
    mutations: { networkMode: 'always' },
  },
});

export function refreshQueries(): void {
  void queryClient.invalidateQueries();
}

export function keepQueriesFresh(): void {
  window.cimaise.on('books', (changed) => {
    // The stream has already brought new prices to the market's answers, and reading them all again stalls a frame.
    if (changed === 'all' || terminalState().live !== 'fresh') refreshQueries();
    else void queryClient.invalidateQueries({ queryKey: ['books'] });
  });
  watchTerminal((state) => state.connection.status, refreshQueries);
  watchTerminal(
    (state) => state.preferences.costMethod,
    () => void queryClient.resetQueries({ queryKey: ['books'] }),
  );
  // Only the marketplace knows the marks at another midnight. Offline, the next sync brings them.
  watchTerminal(
    (state) => state.preferences.timeZone,
    () => void run('books.sync', {}).catch(() => undefined),
  );
  // A reset, so that one member's figures never show to the next, even for a frame.
  watchTerminal(
    (state) => `${state.marketplace?.id}/${state.member?._id}/${state.copy?.id}`,
    () => void queryClient.resetQueries(),
  );
}

interface QueryOptions {
  /** Keeps the last answer on screen while that for a new input loads, as when turning pages. */
  readonly keepPrevious?: boolean;
  readonly refetchInterval?: number;
  readonly enabled?: boolean;
}

function useBridgeQuery<T>(
  queryKey: readonly unknown[],
  queryFn: () => Promise<T>,
  { keepPrevious, ...options }: QueryOptions,
): UseQueryResult<T> {
  return useQuery<T>({
    queryKey,
    queryFn,
    ...options,
    ...(keepPrevious && { placeholderData: keepPreviousData }),
  });
}

/** An answer that live events have brought up to date. */
type Patched<Name extends WindowRoute> = Answer<Name> & { readonly patchedAt?: number };

/** Offline, what the events last said is newer than the answer kept on disk. */
async function readLatest<Name extends WindowRoute>(name: Name, input: Input<Name>): Promise<Answer<Name>> {
  const answer = await api(name, input);
  const held = queryClient.getQueryData<Patched<Name>>(['api', name, input]);
  return answer.keptAt !== null && held?.patchedAt ? { ...held, keptAt: held.patchedAt } : answer;
}

/** Reads a route of the marketplace. Only for routes that change nothing. */
export function useApi<Name extends WindowRoute>(
  name: Name,
  input: Input<Name>,
  options: QueryOptions = {},
): UseQueryResult<Answer<Name>> {
  return useBridgeQuery(['api', name, input], () => readLatest(name, input), options);
}

type BooksName = Extract<OperationName, `books.${string}`>;

function booksKey(name: BooksName, input: unknown): readonly unknown[] {
  return ['books', name, input];
}

/** Has the mirror's worker answer while the page that will ask is still being drawn. */
export function readBooksAhead<Name extends BooksName>(name: Name, input: OperationInput<Name>): void {
  void queryClient.prefetchQuery({ queryKey: booksKey(name, input), queryFn: () => run(name, input) });
}

/** Ends when the mirror has answered what it is being asked now, or has failed to. */
export async function booksBeingRead(): Promise<void> {
  const reads = queryClient.getQueryCache().findAll({ queryKey: ['books'], fetchStatus: 'fetching' });
  await Promise.allSettled(reads.flatMap(({ promise }) => promise ?? []));
}

/** Reads the member's mirror, which works offline. */
export function useBooks<Name extends BooksName>(
  name: Name,
  input: OperationInput<Name>,
  options: QueryOptions = {},
): UseQueryResult<OperationOutput<Name>> {
  return useBridgeQuery(booksKey(name, input), () => run(name, input), options);
}
