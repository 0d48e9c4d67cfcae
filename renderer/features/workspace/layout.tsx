import { Fragment, type ReactNode } from 'react';
import { useNarrow } from '#renderer/lib/use-narrow.ts';
import { Split, type PaneName } from './pane.tsx';

/**
 * Columns of stacked panes. The book, the ticket and the orders are as tall as what they hold, and the other pane of
 * their stack has the rest. In a narrow window the book goes under the watchlist, and the trades take the painting's place.
 */
export function Layout(panes: Readonly<Record<PaneName, ReactNode>>): ReactNode {
  const compact = useNarrow();
  const stack = (...names: PaneName[]): ReactNode => (
    <div className="pane-stack">
      {names.map((name) => (
        <Fragment key={name}>{panes[name]}</Fragment>
      ))}
    </div>
  );
  const beside = (
    <Split
      name="beside"
      panes={[
        { id: 'chart', share: 74, minPx: 300, content: stack('chart') },
        { id: 'book', share: 26, minPx: 200, content: stack('book', 'trades') },
      ]}
    />
  );
  const middle = (
    <div className="pane-stack">
      {compact ? panes.chart : <div className="pane">{beside}</div>}
      {panes.orders}
    </div>
  );
  return (
    <Split
      name="columns"
      panes={[
        {
          id: 'left',
          share: 21,
          minPx: 210,
          content: compact ? stack('watchlist', 'book') : stack('watchlist'),
        },
        {
          id: 'middle',
          share: 58,
          minPx: compact ? 200 : 510,
          content: middle,
        },
        { id: 'right', share: 21, minPx: 250, content: stack('ticket', compact ? 'trades' : 'painting') },
      ]}
    />
  );
}
