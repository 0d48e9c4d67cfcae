import { useMemo, type ReactNode } from 'react';
import type { Line } from '#renderer/components/line-chart-props.ts';
import { LineChart, LineChartPlace } from '#renderer/components/line-chart.tsx';
import { QueryBoundary } from '#renderer/components/states.tsx';
import { useDrawn } from '#renderer/lib/after-frame.ts';
import { useBooks } from '#renderer/lib/queries.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { majorUnits } from '#shared/contract/wire.ts';
import type { Portfolio } from '#shared/ipc/books.ts';
import { money } from '#shared/money/money.ts';

interface Props {
  readonly portfolio: Portfolio;
  readonly only?: string | undefined;
}

/** What the parts held were worth over time: a line for each painting, or for the `only` one. */
export function ValueChart({ portfolio: { holdings, value }, only }: Props): ReactNode {
  const language = useLanguage();
  const { currency } = value;
  const query = useBooks('books.values', { painting: only }, { keepPrevious: true, enabled: useDrawn() });
  const lines = useMemo(() => {
    const histories = new Map(query.data?.map((history) => [history.paintingId, history]));
    return holdings.flatMap(({ painting }): Line[] => {
      const history = histories.get(painting.id);
      if (!history) return [];
      const points = history.dates.map((time, index) => ({
        time,
        value: majorUnits(money(history.cents[index] ?? 0, currency)),
      }));
      return [{ id: painting.id, label: painting.title[language], points }];
    });
  }, [query.data, holdings, currency, language]);
  if (query.isPending) return <LineChartPlace />;
  return (
    <QueryBoundary query={query}>
      {() => <LineChart own lines={lines} currency={currency} toggles={lines.length > 1} />}
    </QueryBoundary>
  );
}
