import { keepPreviousData, useQuery, type UseQueryOptions, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import type { HistoryList } from '#shared/ipc/books.ts';
import type { OperationInput, OperationOutput } from '#shared/ipc/operations.ts';
import { run } from './bridge.ts';
import { oneAtATime } from './one-at-a-time.ts';

type Name = 'books.history' | 'books.totals' | 'books.artworks' | 'books.kinds';

const inTurn = oneAtATime();

/** A query of the history. One that typing or scrolling has overtaken never reaches the mirror. */
export function historyQuery<Operation extends Name>(
  name: Operation,
  input: OperationInput<Operation>,
): UseQueryOptions<OperationOutput<Operation>> {
  return {
    queryKey: ['books', name, input],
    queryFn: ({ signal }) => inTurn(signal, () => run(name, input)),
    gcTime: 10_000,
  };
}

/** Keeps the last answer on screen until that for `list` comes. `shown` is the list that the answer is for. */
export function useAnswer<Value>(
  list: HistoryList,
  options: UseQueryOptions<Value>,
): { query: UseQueryResult<Value>; shown: HistoryList } {
  const query = useQuery({ ...options, placeholderData: keepPreviousData });
  const [shown, setShown] = useState(list);
  if (!query.isPlaceholderData && JSON.stringify(shown) !== JSON.stringify(list)) setShown(list);
  return { query, shown };
}
