import { useMemo } from 'react';
import type { Line } from '#renderer/components/line-chart.tsx';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { majorUnits } from '#shared/contract/wire.ts';
import type { Holding } from '#shared/ipc/books.ts';

/** What the parts held were worth over time: a line for each painting, or for the `only` one. */
export function useValueLines(holdings: readonly Holding[], only?: string): readonly Line[] {
  const language = useLanguage();
  return useMemo(
    () =>
      holdings
        .filter(({ painting }) => only === undefined || painting.id === only)
        .map(({ painting, history }) => ({
          id: painting.id,
          label: painting.title[language],
          points: history.map((day) => ({ time: day.date, value: majorUnits(day.value) })),
        })),
    [holdings, only, language],
  );
}
