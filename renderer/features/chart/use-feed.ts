import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useMemo, useReducer, useRef, useState } from 'react';
import { api } from '#renderer/lib/bridge.ts';
import { onLiveEvents, useLiveFresh } from '#renderer/lib/live.ts';
import { createStore, type Store } from '#renderer/lib/store.ts';
import { toastFailure } from '#renderer/lib/toasts.tsx';
import { CandleFeed } from '#shared/candles/feed.ts';
import type { CandlePage } from '#shared/contract/candles.ts';

export interface FeedSource {
  readonly paintingId: string;
  readonly newest: CandlePage;
  readonly refetch: UseQueryResult['refetch'];
}

export interface LiveFeed {
  readonly feed: CandleFeed;
  /** Rises when the candles must all be drawn again. */
  readonly revision: number;
  /** The index of the first candle that the latest batch of trades changed. React does not hear of it. */
  readonly traded: Store<{ readonly from: number }>;
  readonly loadOlder: () => void;
}

/** For one painting and interval: give its component a key. */
export function useFeed({ paintingId, newest, refetch }: FeedSource): LiveFeed {
  const [feed] = useState(() => new CandleFeed(newest));
  const traded = useMemo(() => createStore({ from: 0 }), []);
  const [revision, redraw] = useReducer((count: number) => count + 1, 0);
  const asked = useRef<number>(null);
  const fresh = useLiveFresh();
  const catchUp = useEffectEvent(() => void refetch({ cancelRefetch: false }));

  useEffect(() => {
    feed.takeNewest(newest);
    asked.current = null;
    redraw();
    if (feed.behind) catchUp();
  }, [feed, newest]);

  // The stream starts at its own present, which may be later than the page.
  useEffect(() => {
    if (fresh) catchUp();
  }, [fresh]);

  useEffect(
    () =>
      onLiveEvents((events) => {
        if (events.some(({ type }) => type === 'reset')) {
          feed.forgetTrades();
          catchUp();
          return;
        }
        const trades = events.flatMap((event) =>
          event.type === 'trade' && event.painting_id === paintingId
            ? [{ seq: event.seq, t: event.t, cents: event.price.cents, parts: event.parts }]
            : [],
        );
        if (trades.length === 0) return;
        const count = feed.candles.length;
        const from = feed.takeTrades(trades);
        if (from < count - 1 || count === 0) redraw();
        else traded.set({ from });
        if (feed.behind) catchUp();
      }),
    [feed, paintingId, traded],
  );

  function loadOlder(): void {
    const before = feed.candles[0]?.t;
    // A page that failed is not asked for again at each step of a scroll, only after a newer answer.
    if (!feed.more || before === undefined || asked.current === before) return;
    asked.current = before;
    api('candles.list', {
      painting_id: paintingId,
      interval: feed.interval,
      before: new Date(before).toISOString(),
    })
      .then(({ data }) => {
        feed.takeOlder(data, before);
        redraw();
      })
      .catch(toastFailure);
  }

  return { feed, revision, traded, loadOlder };
}
