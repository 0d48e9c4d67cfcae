import './chart.css';
import { lazy, Suspense, useRef, type ReactNode } from 'react';
import { Loading, QueryBoundary } from '#renderer/components/states.tsx';
import { useApi } from '#renderer/lib/queries.ts';
import { useChoices } from './choices.ts';
import { Toolbar } from './toolbar.tsx';

const Figure = lazy(async () => ({ default: (await import('./figure.tsx')).Figure }));

/** A painting's traded prices, in its listing currency. It fills its pane. */
export function PriceChart({ paintingId }: { paintingId: string }): ReactNode {
  const { interval } = useChoices();
  const query = useApi('candles.list', { painting_id: paintingId, ...(interval && { interval }) });
  const figure = useRef<{ save(): void }>(null);
  return (
    <div className="price-chart">
      <Toolbar
        paintingId={paintingId}
        interval={interval ?? query.data?.data.interval}
        onSave={() => figure.current?.save()}
      />
      <QueryBoundary query={query}>
        {({ data }) => (
          <Suspense fallback={<Loading />}>
            <Figure
              key={`${paintingId} ${data.interval}`}
              ref={figure}
              paintingId={paintingId}
              newest={data}
              refetch={query.refetch}
            />
          </Suspense>
        )}
      </QueryBoundary>
    </div>
  );
}
