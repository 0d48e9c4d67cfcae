import './workspace.css';
import './ladder.css';
import { useCallback, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCommands } from '#renderer/lib/commands.ts';
import { textOf } from '#renderer/lib/feature.ts';
import { useLiveFresh } from '#renderer/lib/live.ts';
import { updatePreferences } from '#renderer/lib/preferences.ts';
import { useTerminal } from '#renderer/lib/terminal.ts';
import { toast } from '#renderer/lib/toasts.tsx';
import { MAX_WATCHED } from '#shared/ipc/limits.ts';
import { PriceChart } from '../chart/index.ts';
import { OpenOrders, OrderTicket, type Prefill } from '../ticket/index.ts';
import { Canvas } from './canvas.tsx';
import { useDesk } from './desk.ts';
import { Layout } from './layout.tsx';
import { OrderBook } from './order-book.tsx';
import { Pane, PaneNote, PaneWait } from './pane.tsx';
import { Actions, Quote } from './strip.tsx';
import { Tape } from './tape.tsx';
import { texts } from './texts.ts';
import { Watchlist } from './watchlist.tsx';

function resetPanes(): void {
  updatePreferences({ paneSizes: {} });
}

/** Nothing here follows prices: each pane does so for itself. */
export function WorkspacePage(): ReactNode {
  const { t } = useTranslation('workspace');
  const desk = useDesk();
  const fresh = useLiveFresh();
  const online = useTerminal(({ connection }) => connection.status === 'online');
  const { paintingId: id, watchlist } = desk;
  // A price is good for the painting on which it was chosen, and only while that stays on view.
  const [draft, setDraft] = useState<{ id: string | undefined; prefill?: Prefill }>({ id });
  if (draft.id !== id) setDraft({ id });
  const fill = useCallback((prefill: Prefill) => setDraft({ id, prefill }), [id]);

  function toggle(painting: string | undefined): void {
    if (painting && !desk.toggle(painting)) toast(t('full', { count: MAX_WATCHED }), 'warning');
  }

  function step(by: 1 | -1): void {
    const at = watchlist.findIndex((each) => each === id);
    const next = watchlist.at(at < 0 ? Math.min(by, 0) : (at + by) % watchlist.length);
    if (next) desk.choose(next);
  }

  useCommands([
    { id: 'workspace.buy', title: textOf(texts, 'buy'), keys: 'b', run: () => fill({ side: 'BID' }) },
    { id: 'workspace.sell', title: textOf(texts, 'sell'), keys: 's', run: () => fill({ side: 'ASK' }) },
    { id: 'workspace.next', title: textOf(texts, 'next'), keys: 'j', run: () => step(1) },
    { id: 'workspace.previous', title: textOf(texts, 'previous'), keys: 'k', run: () => step(-1) },
    { id: 'workspace.watch', title: textOf(texts, 'toggleWatch'), keys: 'w', run: () => toggle(id) },
    { id: 'workspace.reset', title: textOf(texts, 'reset'), run: resetPanes },
  ]);

  const vacant = desk.loading || !online ? <PaneWait /> : <PaneNote>{t('choose')}</PaneNote>;
  return (
    <div className="workspace" data-fresh={fresh}>
      <header className="strip">
        <h1 className={id ? 'visually-hidden' : 'strip-title serif'}>{t('title')}</h1>
        {id && <Quote key={id} id={id} />}
        {id && (
          <Actions
            id={id}
            watched={watchlist.includes(id)}
            onToggle={() => toggle(id)}
            onReset={resetPanes}
          />
        )}
      </header>
      <Layout
        painting={
          <Pane name="painting" untitled>
            {id ? <Canvas id={id} /> : vacant}
          </Pane>
        }
        watchlist={
          <Pane name="watchlist" untitled>
            <Watchlist desk={desk} onToggle={toggle} />
          </Pane>
        }
        chart={
          <Pane name="chart" untitled>
            {id ? <PriceChart paintingId={id} /> : vacant}
          </Pane>
        }
        book={<Pane name="book">{id ? <OrderBook key={id} id={id} onChoose={fill} /> : vacant}</Pane>}
        orders={
          <Pane name="orders">
            <OpenOrders />
          </Pane>
        }
        ticket={
          <Pane name="ticket" untitled>
            {id ? <OrderTicket key={id} paintingId={id} prefill={draft.prefill} /> : vacant}
          </Pane>
        }
        trades={<Pane name="trades">{id ? <Tape key={id} id={id} /> : vacant}</Pane>}
      />
    </div>
  );
}
