import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Amount, Percentage } from '#renderer/components/figures.tsx';
import { Panel } from '#renderer/components/layout.tsx';
import { WorkLabel } from '#renderer/components/work-label.tsx';
import { useApi } from '#renderer/lib/queries.ts';
import { useTerminal } from '#renderer/lib/terminal.ts';
import type { Changes } from '#shared/analytics/changes.ts';
import type { Holding } from '#shared/ipc/books.ts';
import { lastMidnight } from '#shared/start-of-day.ts';
import { MINUTE_MS } from '#shared/time.ts';
import { useDesk } from '../workspace/desk.ts';

const SHOWN = 8;

/** The holdings, from the mirror, and the watched works whose marks have moved most today. */
export function Movers({
  holdings,
  works,
}: {
  holdings: readonly Holding[];
  works: Changes['works'];
}): ReactNode {
  const { t } = useTranslation('today');
  const watched = useDesk().watchlist.filter((id) => !(id in works));
  // The day of the last sync, as for the holdings.
  const since = useTerminal(({ sync, clockOffsetMs, preferences }) =>
    sync.lastAt === null
      ? undefined
      : new Date(lastMidnight(sync.lastAt + clockOffsetMs, preferences.timeZone)).toISOString(),
  );
  const { data } = useApi(
    'today.moves',
    { paintings: watched.join(), since },
    { enabled: watched.length > 0, refetchInterval: MINUTE_MS },
  );
  const movers = [
    ...holdings.map(({ painting }) => ({
      work: painting,
      mark: painting.reference_price,
      percent: works[painting.id]?.markPercent ?? 0,
      own: works[painting.id]?.day,
    })),
    ...(data?.data.moves ?? []).map((move) => ({
      work: move,
      mark: move.mark,
      percent: move.percentage,
      own: undefined,
    })),
  ]
    .filter(({ percent }) => percent !== 0)
    .toSorted((a, b) => Math.abs(b.percent) - Math.abs(a.percent))
    .slice(0, SHOWN);
  return (
    <Panel title={t('movers.title')} aside={<span className="muted">{t('movers.period')}</span>} flush>
      {movers.length === 0 ? (
        <p className="today-note muted">{t('movers.none')}</p>
      ) : (
        <ul className="today-list plain-list">
          {movers.map(({ work, mark, percent, own }) => (
            <li key={work.id}>
              <WorkLabel work={work} />
              <p className="today-figures">
                <Amount value={mark} /> <Percentage value={percent} />
                <small>
                  {own ? (
                    <>
                      <Amount own signed value={own} /> {t('movers.forYou')}
                    </>
                  ) : (
                    t('movers.watched')
                  )}
                </small>
              </p>
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}
