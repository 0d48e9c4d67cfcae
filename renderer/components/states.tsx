import './states.css';
import { Button, Spinner } from '@blueprintjs/core';
import { ErrorIcon, InfoSignIcon, OfflineIcon } from '@blueprintjs/icons';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Failure } from '#shared/failures/failure.ts';
import { run } from '../lib/bridge.ts';
import { failureOf } from '../lib/failures.ts';
import { formatDateTime } from '../lib/format.ts';
import { useLanguage, useOffline, useTerminal } from '../lib/terminal.ts';
import { toastFailure } from '../lib/toasts.tsx';
import { FirstSync } from './sync-progress.tsx';

interface MessageProps {
  readonly icon: ReactNode;
  readonly title: ReactNode;
  readonly children?: ReactNode;
  readonly action?: ReactNode;
}

/** Stands in for content: an empty list, a failure, a page that cannot open. */
export function StateMessage({ icon, title, children, action }: MessageProps): ReactNode {
  return (
    <div className="state" role="status">
      <span className="state-icon">{icon}</span>
      <p className="state-title serif">{title}</p>
      {children && <p className="muted">{children}</p>}
      {action}
    </div>
  );
}

export function Loading(): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="state state-loading">
      <Spinner size={22} aria-label={t('loading')} />
    </div>
  );
}

/** A line across a page or a form. */
export function Banner({
  intent,
  icon,
  action,
  name,
  children,
}: Partial<Omit<MessageProps, 'title'>> & { intent: 'warning' | 'danger'; name?: string }): ReactNode {
  return (
    <div
      data-banner={name}
      className={`banner banner-${intent}`}
      role={intent === 'danger' ? 'alert' : 'status'}
    >
      {icon}
      <p>{children}</p>
      {action}
    </div>
  );
}

export function FailureBanner({ failure }: { failure: Failure | null | undefined }): ReactNode {
  const language = useLanguage();
  return (
    failure && (
      <Banner intent="danger" icon={<ErrorIcon />}>
        {failure.error[language]}
      </Banner>
    )
  );
}

export function reconnect(): void {
  run('terminal.reconnect', {}).catch(toastFailure);
}

function OfflineBanner({ asOf }: { asOf: number | null }): ReactNode {
  const { t } = useTranslation();
  const language = useLanguage();
  return (
    <Banner
      name="offline"
      intent="warning"
      icon={<OfflineIcon />}
      action={<Button size="small" variant="minimal" text={t('retry')} onClick={reconnect} />}
    >
      {asOf === null ? t('offline.unsynced') : t('offline.asOf', { time: formatDateTime(asOf, language) })}
    </Banner>
  );
}

/** Says that the books are behind, since when, and why. */
function SyncFailureBanner(): ReactNode {
  const { t } = useTranslation();
  const language = useLanguage();
  const { failure, lastAt, running } = useTerminal((state) => state.sync);
  const retry = (): void => void run('books.sync', {}).catch(toastFailure);
  if (!failure || lastAt === null) return null;
  return (
    <Banner
      intent="warning"
      icon={<ErrorIcon />}
      action={<Button size="small" variant="minimal" text={t('retry')} loading={running} onClick={retry} />}
    >
      {t('sync.failing', { time: formatDateTime(lastAt, language) })} {failure.error[language]}
    </Banner>
  );
}

interface BoundaryProps<T> {
  readonly query: UseQueryResult<T>;
  /** Returns what to show in place of the content when there is none. */
  readonly empty?: (data: T) => ReactNode;
  readonly children: (data: T) => ReactNode;
}

/** Gives a query its loading, empty, offline and failed states. A kept answer shows with its time. */
export function QueryBoundary<T extends object>({ query, empty, children }: BoundaryProps<T>): ReactNode {
  const { t } = useTranslation();
  const language = useLanguage();
  const { data, error } = query;
  const failure = error && failureOf(error);
  if (data) {
    const leftOut = 'leftOut' in data && typeof data.leftOut === 'number' ? data.leftOut : 0;
    return (
      <>
        {'keptAt' in data && typeof data.keptAt === 'number' && <OfflineBanner asOf={data.keptAt} />}
        <FailureBanner failure={failure} />
        {leftOut > 0 && (
          <Banner intent="warning" icon={<InfoSignIcon />}>
            {t('newer.leftOut', { count: leftOut })}
          </Banner>
        )}
        {empty?.(data) || children(data)}
      </>
    );
  }
  if (!failure) return <Loading />;
  return failure.code === 'offline' ? (
    <StateMessage
      icon={<OfflineIcon />}
      title={t('offline.title')}
      action={<Button text={t('retry')} onClick={reconnect} />}
    >
      {t('offline.never')}
    </StateMessage>
  ) : (
    <StateMessage
      icon={<ErrorIcon />}
      title={t('failed')}
      action={<Button text={t('retry')} onClick={() => void query.refetch()} />}
    >
      {failure.error[language]}
    </StateMessage>
  );
}

/** The same for a query of the mirror, which answers however old it is, and is empty until its first sync. */
export function BooksBoundary<T extends object>(props: BoundaryProps<T>): ReactNode {
  const offline = useOffline();
  const lastAt = useTerminal((state) => state.sync.lastAt);
  const firstSync = useTerminal(({ sync }) => sync.running && sync.lastAt === null);
  const progress = useTerminal(({ sync }) => (sync.lastAt === null ? sync.progress : undefined));
  if (firstSync) return progress ? <FirstSync progress={progress} /> : <Loading />;
  return (
    <>
      {offline ? <OfflineBanner asOf={lastAt} /> : <SyncFailureBanner />}
      {(!offline || lastAt !== null) && <QueryBoundary {...props} />}
    </>
  );
}
