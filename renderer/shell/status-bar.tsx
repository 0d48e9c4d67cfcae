import './status-bar.css';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { tooOld } from '#shared/ipc/too-old.ts';
import { SyncCount } from '../components/sync-progress.tsx';
import { StatusButtons } from '../features/palette/index.ts';
import { UpdateStatus } from '../features/updates/index.ts';
import { formatDate, formatDateTime, formatDay, formatRate, formatTime } from '../lib/format.ts';
import { marketNow, useLanguage, useTerminal } from '../lib/terminal.ts';

export function StatusBar(): ReactNode {
  const { t } = useTranslation('shell');
  const language = useLanguage();
  const { marketplace, origin, connection, live, sync, member } = useTerminal((state) => state);
  const failing = connection.status === 'online' && sync.failure;
  const outdated = useTerminal((state) => tooOld(state) !== undefined);
  const rate = marketplace?.rate;
  const shortest = (instant: number): string =>
    formatDate(instant, language) === formatDate(marketNow(), language)
      ? formatTime(instant, language)
      : formatDateTime(instant, language);
  return (
    <footer className="status-bar">
      {marketplace?.play_money && <strong>{t('status.playMoney')}</strong>}
      <span className="status-connection" data-status={connection.status} role="status">
        {t(`status.${connection.status}`)}
      </span>
      {live !== 'opening' && !outdated && (
        <span className="status-live" data-live={live} aria-live="polite">
          {t(live === 'fresh' ? 'status.live' : 'status.stale')}
        </span>
      )}
      <span title={origin ?? undefined}>{marketplace?.name}</span>
      {member && failing && (
        <span className="status-failing" role="status" title={failing.error[language]}>
          {sync.lastAt === null
            ? t('status.syncFailing')
            : t('status.syncFailingSince', { time: shortest(sync.lastAt) })}
        </span>
      )}
      {member && !failing && sync.running && (
        <span className="status-sync figure">
          {sync.progress ? <SyncCount progress={sync.progress} /> : t('status.syncing')}
        </span>
      )}
      {member && !failing && !sync.running && sync.lastAt !== null && (
        <span>{t('status.synced', { time: shortest(sync.lastAt) })}</span>
      )}
      <span
        className="status-rate figure"
        title={rate ? t('status.rateOf', { date: formatDay(rate.date, language) }) : undefined}
      >
        {rate && formatRate(rate.usd_per_euro, language)}
        {rate?.made_up && ` (${t('status.madeUpRate')})`}
      </span>
      <a
        href="https://www.tradingview.com/"
        target="_blank"
        rel="noreferrer"
        title="TradingView Lightweight Charts™, copyright © 2025 TradingView, Inc."
      >
        {t('status.charts')}
      </a>
      <UpdateStatus />
      <StatusButtons />
    </footer>
  );
}
