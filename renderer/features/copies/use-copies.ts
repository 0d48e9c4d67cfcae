import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { run } from '#renderer/lib/bridge.ts';
import { formatDateTime } from '#renderer/lib/format.ts';
import { queryClient } from '#renderer/lib/queries.ts';
import type { LocalCopy } from '#shared/ipc/copies.ts';
import type { Language } from '#shared/text.ts';

const queryKey = ['copies'];

export function useCopies(): UseQueryResult<readonly LocalCopy[]> {
  return useQuery({ queryKey, queryFn: () => run('copies.list', {}) });
}

export function refreshCopies(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey });
}

/** What the texts about a copy are filled with. */
export function factsOf(
  { name, marketplace, syncedAt }: LocalCopy,
  language: Language,
): Record<'name' | 'marketplace' | 'time', string> {
  return { name, marketplace, time: formatDateTime(syncedAt, language) };
}
