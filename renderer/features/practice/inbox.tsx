import './inbox.css';
import { Button } from '@blueprintjs/core';
import { CrossIcon, InboxIcon } from '@blueprintjs/icons';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { QueryBoundary, StateMessage } from '#renderer/components/states.tsx';
import { formatDateTime } from '#renderer/lib/format.ts';
import { useApi } from '#renderer/lib/queries.ts';
import { createStore, useStore } from '#renderer/lib/store.ts';
import { useLanguage, useMember, useTerminal } from '#renderer/lib/terminal.ts';
import { isAmong, unrecognised } from '#shared/contract/growth.ts';
import type { Data } from '#shared/contract/routes.ts';
import { pathOfLink } from '#shared/rules/reset-link.ts';
import { SECOND_MS } from '#shared/time.ts';

type Sent = Data<'practice.inbox'>[number];

const panelOpen = createStore(false);
/** The addresses, and ends of numbers, to which the person at the window has had something sent. */
const awaited = createStore<readonly string[]>([]);
const polling = { refetchInterval: SECOND_MS };

function usePractice(): boolean {
  return useTerminal((state) => state.marketplace?.practice ?? false);
}

function useOwnNumber(): string {
  const phone = useMember()?.phone;
  return phone ? phone.code + phone.number : '';
}

function isSentTo({ to }: Sent, recipient: string): boolean {
  return recipient.includes('@') ? to === recipient : recipient !== '' && to.endsWith(recipient);
}

export function InboxButton(): ReactNode {
  const { t } = useTranslation('practice');
  const open = useStore(panelOpen);
  return (
    usePractice() && (
      <Button
        variant="minimal"
        icon={<InboxIcon />}
        title={t('inbox')}
        aria-label={t('inbox')}
        aria-expanded={open}
        active={open}
        onClick={() => panelOpen.set(!open)}
      />
    )
  );
}

/** It stays above dialogs, so that a code can be read while it is typed. */
export function InboxPanel(): ReactNode {
  const { t } = useTranslation(['practice', 'common']);
  const practice = usePractice();
  const open = useStore(panelOpen) && practice;
  const inbox = useApi('practice.inbox', {}, { ...polling, enabled: open });
  const recipients = [useMember()?.email ?? '', useOwnNumber(), ...useStore(awaited)];
  const own = (all: readonly Sent[]): Sent[] =>
    all.filter((each) => recipients.some((to) => isSentTo(each, to)));
  if (!open) return null;
  return (
    <aside className="inbox stack" aria-label={t('inbox')}>
      <header>
        <h2 className="serif">{t('inbox')}</h2>
        <Button
          variant="minimal"
          icon={<CrossIcon />}
          aria-label={t('common:close')}
          onClick={() => panelOpen.set(false)}
        />
      </header>
      <p className="muted">{t('lead')}</p>
      <QueryBoundary
        query={inbox}
        empty={({ data }) =>
          own(data).length === 0 && <StateMessage icon={<InboxIcon />} title={t('empty')} />
        }
      >
        {({ data }) =>
          own(data).map((message, index, all) => <Message key={all.length - index} message={message} />)
        }
      </QueryBoundary>
    </aside>
  );
}

/** In practice, the latest message to an e-mail address or to a number that ends with the given digits. */
export function NewestMessage({ sentTo }: { sentTo: string }): ReactNode {
  const { t } = useTranslation('practice');
  const practice = usePractice();
  const own = useOwnNumber();
  useEffect(() => awaited.set([...awaited.get(), sentTo]), [sentTo]);
  // Several members may share a practice server, so ask for one recipient whenever it is known in full.
  const to = sentTo.includes('@') ? sentTo : own.endsWith(sentTo) ? own : undefined;
  const inbox = useApi('practice.inbox', { to }, { ...polling, enabled: practice });
  const message = inbox.data?.data.find((each) => isSentTo(each, sentTo));
  if (!practice) return null;
  return (
    <section className="inbox-newest" aria-label={t('inbox')}>
      <header>
        <span className="eyebrow">{t('inbox')}</span>
        <Button size="small" variant="minimal" text={t('open')} onClick={() => panelOpen.set(true)} />
      </header>
      {message && inbox.isFetchedAfterMount && <Message message={message} />}
    </section>
  );
}

/** The terminal's own links can be clicked, as they would be in a mail program. */
function withLinks(text: string): ReactNode[] {
  return text.split(/(cimaise:\S+)/).map((piece, index) => {
    const path = pathOfLink(piece);
    return path ? (
      <Link key={index} to={path}>
        {piece}
      </Link>
    ) : (
      piece
    );
  });
}

function Message({ message }: { message: Sent }): ReactNode {
  const { t } = useTranslation('practice');
  const language = useLanguage();
  return (
    <article className="inbox-message">
      <small className="muted">
        {isAmong(['email', 'sms'], message.channel)
          ? t(`channels.${message.channel}`)
          : unrecognised(message.channel)[language]}{' '}
        · {message.to} · {formatDateTime(message.t, language)}
      </small>
      {message.subject && <strong>{message.subject}</strong>}
      <p>{withLinks(message.text)}</p>
    </article>
  );
}
