import { useMemo } from 'react';
import { useDrawn } from '#renderer/lib/after-frame.ts';
import { useOpenCopy } from '#renderer/lib/copy.ts';
import { useApi } from '#renderer/lib/queries.ts';
import type { Change, WorkChange } from '#shared/analytics/changes.ts';
import { riskOf, weightOf, type HoldingRisk } from '#shared/analytics/risk.ts';
import type { Holding, Overview } from '#shared/ipc/books.ts';
import { MINUTE_MS } from '#shared/time.ts';
import { listedParts, useListings } from '../sell/use-listings.ts';

export interface Row extends Holding, HoldingRisk {
  /** In percent of the portfolio's value. */
  readonly weight: number;
  readonly listed: number;
  readonly change: WorkChange | undefined;
}

export interface Figures {
  readonly rows: readonly Row[];
  readonly day: Change;
  /** No event tells of a bid on a painting that is not on view, so it is also read every minute. */
  readonly liquidity: ReturnType<typeof useApi<'holdings.liquidity'>>;
}

/** The holdings at once; their liquidity is asked for after the first frame. */
export function useFigures({ holdings, value, changes }: Overview): Figures {
  const drawn = useDrawn();
  const copy = useOpenCopy();
  const liquidity = useApi('holdings.liquidity', {}, { enabled: drawn && !copy, refetchInterval: MINUTE_MS });
  const books = liquidity.data?.data.holdings;
  const orders = useListings().query.data?.data.orders;
  const rows = useMemo(() => {
    const byPainting = new Map(books?.map((each) => [each.painting_id, each]));
    const listings = orders?.filter(({ side }) => side === 'ASK') ?? [];
    return holdings.map((holding): Row => ({
      ...holding,
      ...riskOf(holding, byPainting.get(holding.painting.id)),
      weight: weightOf(holding.value, value),
      listed: listedParts(listings, holding.painting.id),
      change: changes.works[holding.painting.id],
    }));
  }, [holdings, value, changes, books, orders]);
  return { rows, day: changes.day, liquidity };
}
