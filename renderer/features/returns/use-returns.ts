import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { run } from '#renderer/lib/bridge.ts';
import { useTerminal } from '#renderer/lib/terminal.ts';
import { toastFailure } from '#renderer/lib/toasts.tsx';
import type { Period } from '#shared/analytics/periods.ts';
import type { MissingRate, Returns } from '#shared/analytics/returns.ts';
import type { Currency } from '#shared/money/money.ts';

/** A calculation that nobody waits for any longer, as when the member leaves the page, is cancelled. */
export function useReturns(currency: Currency, period: Period): UseQueryResult<Returns | MissingRate> {
  const method = useTerminal((state) => state.preferences.costMethod);
  const timeZone = useTerminal((state) => state.preferences.timeZone);
  return useQuery({
    queryKey: ['books', 'returns', currency, period, method, timeZone],
    placeholderData: keepPreviousData,
    async queryFn({ signal }) {
      const id = crypto.randomUUID();
      signal.addEventListener('abort', () => void run('returns.cancel', { id }).catch(toastFailure));
      const returns = await run('returns.compute', { id, currency, period });
      if (returns === null) throw new Error('The calculation was cancelled');
      return returns;
    },
  });
}
