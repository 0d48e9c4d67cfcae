import { Button } from '@blueprintjs/core';
import { OfflineIcon } from '@blueprintjs/icons';
import { Fragment, useDeferredValue, useEffect, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Group, Panel, Separator, useGroupRef } from 'react-resizable-panels';
import { Loading, reconnect } from '#renderer/components/states.tsx';
import { failureOf } from '#renderer/lib/failures.ts';
import { updatePreferences } from '#renderer/lib/preferences.ts';
import { refreshQueries } from '#renderer/lib/queries.ts';
import { terminalState, useLanguage, useOffline, useTerminal } from '#renderer/lib/terminal.ts';

export type PaneName = 'watchlist' | 'chart' | 'painting' | 'book' | 'trades' | 'ticket' | 'orders';

interface PaneProps {
  readonly name: PaneName;
  /** For content that speaks for itself, and needs the room. */
  readonly untitled?: boolean;
  readonly children: ReactNode;
}

/** Its frame is drawn first and its content in the background, so that the page answers a click at once. */
export function Pane({ name, untitled, children }: PaneProps): ReactNode {
  const { t } = useTranslation('workspace');
  const filled = useDeferredValue(true, false);
  return (
    <section className={`pane pane-${name}`} aria-label={t(name)}>
      <h2 className={untitled ? 'visually-hidden' : 'pane-title eyebrow'}>{t(name)}</h2>
      <div className="pane-body">{filled ? children : <Loading />}</div>
    </section>
  );
}

export function PaneNote({ children }: { children: ReactNode }): ReactNode {
  return <div className="pane-note muted">{children}</div>;
}

/** Stands in for what has not arrived, and says why. */
export function PaneWait({ error }: { error?: Error | null }): ReactNode {
  const { t } = useTranslation(['workspace', 'common']);
  const language = useLanguage();
  const offline = useOffline();
  if (!offline && !error) return <Loading />;
  return (
    <PaneNote>
      {offline && <OfflineIcon />}
      <p>{error && !offline ? failureOf(error).error[language] : t('offline')}</p>
      <Button
        size="small"
        variant="minimal"
        text={t('common:retry')}
        onClick={offline ? reconnect : refreshQueries}
      />
    </PaneNote>
  );
}

interface SplitProps {
  /** Its sizes are remembered under this name. */
  readonly name: string;
  /** `share` is in percent. */
  readonly panes: readonly { id: string; share: number; minPx: number; content: ReactNode }[];
}

/** Panes side by side, whose widths the member can change. */
export function Split({ name, panes }: SplitProps): ReactNode {
  const { t } = useTranslation('workspace');
  const group = useGroupRef();
  const saved = useTerminal((state) => state.preferences.paneSizes[name]);
  const usable = saved && panes.every(({ id }) => id in saved) && Object.keys(saved).length === panes.length;
  const standard = JSON.stringify(Object.fromEntries(panes.map(({ id, share }) => [id, share])));
  // Forgetting the sizes moves the panes back in place, so that an order being typed survives a reset.
  useEffect(() => {
    if (!usable) group.current?.setLayout(JSON.parse(standard));
  }, [usable, standard, group]);
  return (
    <Group
      groupRef={group}
      defaultLayout={usable ? saved : undefined}
      onLayoutChanged={(sizes, { isUserInteraction }) => {
        if (!isUserInteraction) return;
        updatePreferences({ paneSizes: { ...terminalState().preferences.paneSizes, [name]: sizes } });
      }}
    >
      {panes.map(({ id, share, minPx, content }, index) => (
        <Fragment key={id}>
          {index > 0 && <Separator className="pane-separator" aria-label={t('resize')} />}
          <Panel id={id} defaultSize={`${share}%`} minSize={minPx}>
            {content}
          </Panel>
        </Fragment>
      ))}
    </Group>
  );
}

/** Arrows, Home and End move the focus through `rows`, which are in the order seen. Returns the row reached. */
export function moveFocus(event: KeyboardEvent, rows: readonly HTMLElement[]): HTMLElement | undefined {
  const at = rows.findIndex((row) => row === event.target);
  const to = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: rows.length - 1 }[event.key];
  if (at < 0 || to === undefined) return undefined;
  event.preventDefault();
  rows[to]?.focus();
  return rows[to];
}
