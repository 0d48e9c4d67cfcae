import './chart.css';
import { lazy, memo, Suspense, useRef, type ReactNode } from 'react';
import { Loading, QueryBoundary } from '#renderer/components/states.tsx';
import { useApi } from '#renderer/lib/queries.ts';
import { useTradedPainting } from '#renderer/lib/use-painting.ts';
import { hasEnded, Market } from '#shared/parts.ts';
import { useChoices } from './choices.ts';
import { Toolbar } from './toolbar.tsx';

const Figure = lazy(async () => ({ default: (await import('./figure.tsx')).Figure }));
const SaleProgress = lazy(async () => ({ default: (await import('./sale-progress.tsx')).SaleProgress }));

/** A painting's traded prices in its listing currency, or the progress of its primary sale. It fills its pane. */
export function PriceChart({ paintingId }: { paintingId: string }): ReactNode {
  const { painting, error } = useTradedPainting(paintingId);
  if (painting?.market !== Market.primary || hasEnded(painting))
    return <Candles paintingId={paintingId} waiting={!painting && !error} />;
  return (
    <Suspense fallback={<Loading />}>
      <SaleProgress key={paintingId} painting={painting} />
    </Suspense>
  );
}

/** While `waiting` to learn the painting's market, it reads the candles but draws none. */
const Candles = memo(function Candles({
  paintingId,
  waiting,
}: {
  paintingId: string;
  waiting: boolean;
}): ReactNode {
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
        {({ data }) =>
          waiting ? (
            <Loading />
          ) : (
            <Suspense fallback={<Loading />}>
              <Figure
                key={`${paintingId} ${data.interval}`}
                ref={figure}
                paintingId={paintingId}
                newest={data}
                refetch={query.refetch}
              />
            </Suspense>
          )
        }
      </QueryBoundary>
    </div>
  );
});
