import { Button } from '@blueprintjs/core';
import { InfoSignIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RouteName } from '#shared/contract/routes.ts';
import { Banner, reconnect } from '../components/states.tsx';
import { run } from '../lib/bridge.ts';
import { createStore, useStore } from '../lib/store.ts';
import { useLanguage, useTerminal } from '../lib/terminal.ts';
import { toastFailure } from '../lib/toasts.tsx';
import type { texts } from './texts.ts';

const subjects: Partial<Record<RouteName, keyof typeof texts.en.notices.subjects>> = {
  'withdrawal.confirm': 'withdrawal',
  'purchase.reserve': 'reserve',
  'purchase.confirm': 'confirm',
  'purchase.cancel': 'cancel',
};

const keychainNoticeRead = createStore(false);

export function Notices(): ReactNode {
  const { t } = useTranslation(['shell', 'common']);
  const language = useLanguage();
  const { notices, connection, member, remembered } = useTerminal((state) => state);
  const read = useStore(keychainNoticeRead);
  const button = (text: string, onClick: () => void): ReactNode => (
    <Button size="small" variant="minimal" text={text} onClick={onClick} />
  );
  return (
    <>
      {connection.status === 'failed' && (
        <Banner intent="danger" icon={<InfoSignIcon />} action={button(t('common:retry'), reconnect)}>
          {connection.reason[language]}
        </Banner>
      )}
      {member && !remembered && !read && (
        <Banner
          intent="warning"
          icon={<InfoSignIcon />}
          action={button(t('notices.dismiss'), () => keychainNoticeRead.set(true))}
        >
          {t('notices.noKeychain')}
        </Banner>
      )}
      {notices.map((notice) => (
        <Banner
          key={notice.id}
          intent={notice.kind === 'message' ? notice.intent : 'warning'}
          icon={<InfoSignIcon />}
          action={button(
            t('notices.dismiss'),
            () => void run('terminal.dismissNotice', { id: notice.id }).catch(toastFailure),
          )}
        >
          {notice.kind === 'message'
            ? notice.text[language]
            : t(`notices.${notice.outcome}`, {
                subject: t(`notices.subjects.${subjects[notice.route] ?? 'other'}`),
              })}
        </Banner>
      ))}
    </>
  );
}
