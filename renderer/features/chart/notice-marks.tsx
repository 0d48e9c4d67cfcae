import type { MouseEventParams } from 'lightweight-charts';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatDate } from '#renderer/lib/format.ts';
import { useStore, type Store } from '#renderer/lib/store.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import type { CandleFeed } from '#shared/candles/feed.ts';
import { byCandle } from '#shared/candles/marks.ts';
import type { Notice } from '#shared/contract/notices.ts';
import { NoticeDialog } from '../notices/index.ts';
import { Key } from './legend.tsx';
import { instantOf } from './look.ts';
import { NOTICE_MARKER, NOTICE_TOKEN, type Plot } from './plot.ts';

/** The legend's key, which opens all the work's notices. */
export function NoticeKey({ notices }: { notices: readonly Notice[] }): ReactNode {
  const { t } = useTranslation('notices');
  const [open, setOpen] = useState(false);
  if (notices.length === 0) return null;
  return (
    <Key colour={NOTICE_TOKEN} mark="■">
      <button type="button" className="chart-notices" onClick={() => setOpen(true)}>
        {t('title')}
      </button>
      {open && <NoticeDialog notices={notices} onClose={() => setOpen(false)} />}
    </Key>
  );
}

interface Props {
  readonly notices: readonly Notice[];
  readonly plot: Plot;
  readonly feed: CandleFeed;
  readonly traded: Store<{ readonly from: number }>;
  readonly pointed: Store<number | null>;
}

/** Marks the candles. Pointing at one names its notices, and a click on the mark opens them. */
export function NoticeMarks({ notices, plot, feed, traded, pointed }: Props): ReactNode {
  const language = useLanguage();
  const [opened, setOpened] = useState<readonly Notice[]>();
  // A trade may add the candle to which a notice belongs.
  useStore(traded);
  const { candles, interval, more } = feed;
  const count = candles.length;
  const marks = useMemo(
    () => byCandle(notices, { candles: candles.slice(0, count), interval, more }),
    [notices, candles, count, interval, more],
  );

  useEffect(() => {
    function open({ time, hoveredInfo }: MouseEventParams): void {
      if (time !== undefined && hoveredInfo?.objectId === NOTICE_MARKER)
        setOpened(marks.get(instantOf(time)));
    }
    plot.setNotices([...marks.keys()]);
    plot.chart.subscribeClick(open);
    return () => {
      plot.chart.unsubscribeClick(open);
      plot.setNotices([]);
    };
  }, [plot, marks]);

  const named = marks.get(useStore(pointed) ?? Number.NaN);
  return (
    <>
      {named && (
        <ul className="chart-notice-names plain-list">
          {named.map(({ id, t, subject }) => (
            <li key={id}>
              <span className="muted">{formatDate(t, language)}</span> {subject[language]}
            </li>
          ))}
        </ul>
      )}
      {opened && <NoticeDialog notices={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}
