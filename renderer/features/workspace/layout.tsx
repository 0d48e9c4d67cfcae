import { useSyncExternalStore, type ReactNode } from 'react';
import { Split, type PaneName } from './pane.tsx';

const narrow = matchMedia('(width < 1200px)');

function watchWidth(listener: () => void): () => void {
  narrow.addEventListener('change', listener);
  return () => narrow.removeEventListener('change', listener);
}

/** Three columns. In a narrow window the order book goes under the chart, and nothing else moves. */
export function Layout(panes: Readonly<Record<PaneName, ReactNode>>): ReactNode {
  const stacked = useSyncExternalStore(watchWidth, () => narrow.matches);
  const pane = (id: PaneName, share: number, minPx: number) => ({ id, share, minPx, content: panes[id] });
  const prices = stacked ? (
    <Split
      key="stacked"
      name="stacked"
      orientation="vertical"
      panes={[pane('chart', 65, 140), pane('book', 35, 110)]}
    />
  ) : (
    <Split
      key="beside"
      name="beside"
      orientation="horizontal"
      panes={[pane('chart', 76, 300), pane('book', 24, 190)]}
    />
  );
  const left = (
    <Split
      name="left"
      orientation="vertical"
      panes={[pane('painting', 42, 110), pane('watchlist', 58, 130)]}
    />
  );
  const orders = stacked ? 16 : 22;
  const middle = (
    <Split
      name="middle"
      orientation="vertical"
      panes={[{ id: 'prices', share: 100 - orders, minPx: 260, content: prices }, pane('orders', orders, 70)]}
    />
  );
  const right = (
    <Split name="right" orientation="vertical" panes={[pane('ticket', 66, 180), pane('trades', 34, 80)]} />
  );
  return (
    <Split
      name="columns"
      orientation="horizontal"
      panes={[
        { id: 'left', share: 21, minPx: 200, content: left },
        { id: 'middle', share: 58, minPx: stacked ? 200 : 500, content: middle },
        { id: 'right', share: 21, minPx: 250, content: right },
      ]}
    />
  );
}
