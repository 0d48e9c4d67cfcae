import './alerts.css';
import { Button, Classes, PopoverNext } from '@blueprintjs/core';
import { NotificationsIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { QueryBoundary, StateMessage } from '#renderer/components/states.tsx';
import { run } from '#renderer/lib/bridge.ts';
import { formatDateTime } from '#renderer/lib/format.ts';
import { useLanguage, useTerminal } from '#renderer/lib/terminal.ts';
import { toastFailure } from '#renderer/lib/toasts.tsx';
import type { Alert } from '#shared/alerts/alerts.ts';
import { pageOf, tell } from '#shared/alerts/wording.ts';
import { WaitingRules } from './rules.tsx';
import { useAlerts } from './use-alerts.ts';

const MAX_BADGE = 99;

function markRead(id?: string): void {
  run('alerts.markRead', { id }).catch(toastFailure);
}

export function AlertBell(): ReactNode {
  const { t } = useTranslation('alerts');
  const query = useAlerts();
  const alerts = query.data?.alerts ?? [];
  const unread = alerts.filter((each) => !each.read).length;
  const panel = (
    <section className="alert-panel" aria-label={t('title')}>
      <header>
        <h2 className="serif">{t('title')}</h2>
        <Button
          variant="minimal"
          size="small"
          text={t('markRead')}
          disabled={unread === 0}
          onClick={() => markRead()}
        />
        <Button
          variant="minimal"
          size="small"
          text={t('clear')}
          disabled={alerts.length === 0}
          onClick={() => void run('alerts.clear', {}).catch(toastFailure)}
        />
      </header>
      <QueryBoundary query={query}>
        {({ rules }) => (
          <>
            {alerts.length === 0 ? (
              <StateMessage icon={<NotificationsIcon />} title={t('empty')}>
                {t('emptyLead')}
              </StateMessage>
            ) : (
              <ul className="alert-list">
                {alerts.map((alert) => (
                  <Entry key={alert.id} alert={alert} />
                ))}
              </ul>
            )}
            <WaitingRules rules={rules} />
          </>
        )}
      </QueryBoundary>
    </section>
  );
  return (
    <PopoverNext
      content={panel}
      placement="bottom-end"
      arrow={false}
      animation="minimal"
      shouldReturnFocusOnClose
    >
      <Button
        className="alert-bell"
        variant="minimal"
        title={t('title')}
        aria-label={unread > 0 ? t('unread', { count: unread }) : t('title')}
        icon={
          <>
            <NotificationsIcon />
            {unread > 0 && <b className="alert-count">{unread > MAX_BADGE ? `${MAX_BADGE}+` : unread}</b>}
          </>
        }
      />
    </PopoverNext>
  );
}

function Entry({ alert: { id, t: instant, read, news } }: { alert: Alert }): ReactNode {
  const { t } = useTranslation('alerts');
  const language = useLanguage();
  const { title, body } = tell(
    news,
    useTerminal((state) => state.preferences.privacy),
  );
  return (
    <li>
      <Link to={pageOf(news)} className={Classes.POPOVER_DISMISS} onClick={() => markRead(id)}>
        <span className="alert-heading">
          {!read && <span className="alert-dot" role="img" aria-label={t('new')} />}
          <strong>{title[language]}</strong>
          <small className="muted">{formatDateTime(instant, language)}</small>
        </span>
        <span className={read ? 'muted' : undefined}>{body[language]}</span>
      </Link>
    </li>
  );
}
