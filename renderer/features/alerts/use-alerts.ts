import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { run } from '#renderer/lib/bridge.ts';
import { useTerminal } from '#renderer/lib/terminal.ts';
import type { AlertList } from '#shared/ipc/alerts.ts';

export function useAlerts(): UseQueryResult<AlertList> {
  const revision = useTerminal((state) => state.alertsRevision);
  return useQuery({
    queryKey: ['alerts', revision],
    queryFn: () => run('alerts.list', {}),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}
