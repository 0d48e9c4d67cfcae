import { Button } from '@blueprintjs/core';
import { InfoSignIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Banner, reconnect } from '../components/states.tsx';
import { CopyBanner } from '../features/copies/index.ts';
import { UnfinishedBanner } from '../features/holds/index.ts';
import { PassphraseBanner } from '../features/lock/index.ts';
import { run } from '../lib/bridge.ts';
import { createStore, useStore } from '../lib/store.ts';
import { useLanguage, useTerminal } from '../lib/terminal.ts';
import { toastFailure } from '../lib/toasts.tsx';
import type { texts } from './texts.ts';

type Subject = keyof typeof texts.en.notices.outcomes;

const subjects: Readonly<Record<string, Subject>> = {
  'purchase.confirm': 'purchase',
  'order.sell': 'sale',
  'order.bid': 'bid',
  'order.ladder': 'ladder',
  'order.amend': 'change',
  'order.cancel': 'cancellation',
  'offers.vote': 'vote',
  'withdrawal.confirm': 'withdrawal',
  'gifts.give': 'gift',
};

const keychainNoticeRead = createStore(false);

export function Notices(): ReactNode {
  const { t } = useTranslation(['shell', 'common']);
  const language = useLanguage();
  const { notices, connection, member, copy, remembered } = useTerminal((state) => state);
  const read = useStore(keychainNoticeRead);
  const button = (text: string, onClick: () => void): ReactNode => (
    <Button size="small" variant="minimal" text={text} onClick={onClick} />
  );
  return (
    <>
      <CopyBanner />
      <PassphraseBanner />
      {connection.status === 'failed' && (
        <Banner intent="danger" icon={<InfoSignIcon />} action={button(t('common:retry'), reconnect)}>
          {connection.reason[language]}
        </Banner>
      )}
      {member?.frozen_reason !== undefined && !copy && (
        <Banner intent="warning" icon={<InfoSignIcon />}>
          {t('notices.frozen', { reason: member.frozen_reason })}
        </Banner>
      )}
      {member && !copy && !remembered && !read && (
        <Banner
          intent="warning"
          icon={<InfoSignIcon />}
          action={button(t('notices.dismiss'), () => keychainNoticeRead.set(true))}
        >
          {t('notices.noKeychain')}
        </Banner>
      )}
      {notices.map((notice) => {
        const dismiss = button(
          t('notices.dismiss'),
          () => void run('terminal.dismissNotice', { id: notice.id }).catch(toastFailure),
        );
        if (notice.kind === 'unfinished')
          return <UnfinishedBanner key={notice.id} notice={notice} dismiss={dismiss} />;
        return (
          <Banner
            key={notice.id}
            intent={notice.kind === 'message' ? notice.intent : 'warning'}
            icon={<InfoSignIcon />}
            action={dismiss}
          >
            {notice.kind === 'message'
              ? notice.text[language]
              : t(`notices.outcomes.${subjects[notice.route] ?? 'other'}.${notice.outcome}`)}
          </Banner>
        );
      })}
    </>
  );
}
