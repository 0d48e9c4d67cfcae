import './today.css';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Amount, Percentage, Private } from '#renderer/components/figures.tsx';
import { Fact, Facts, PageHeader } from '#renderer/components/layout.tsx';
import { LinkButton } from '#renderer/components/link-button.tsx';
import { BooksBoundary } from '#renderer/components/states.tsx';
import { useDrawn } from '#renderer/lib/after-frame.ts';
import { formatDateTime } from '#renderer/lib/format.ts';
import { PORTFOLIO_PATH } from '#renderer/lib/paths.ts';
import { useBooks } from '#renderer/lib/queries.ts';
import { saveDesk } from '#renderer/lib/saved-desk.ts';
import { terminalState, useLanguage, useTerminal } from '#renderer/lib/terminal.ts';
import { changeBetween, type Change } from '#shared/analytics/changes.ts';
import type { Overview } from '#shared/ipc/books.ts';
import { deskOf } from '#shared/ipc/desk-key.ts';
import type { Visit } from '#shared/ipc/state.ts';
import { IdentityNotice } from '../identity/notice.tsx';
import { LatestNotices } from '../notices/index.ts';
import { QuietRegisterLine } from '../register/quiet-line.tsx';
import { lastVisit } from './agenda.ts';
import { Movers } from './movers.tsx';
import { Needs } from './needs.tsx';
import { News } from './news.tsx';

interface Arrival {
  readonly at: number;
  readonly previous: Visit | undefined;
}

function arrive(): Arrival {
  const state = terminalState();
  const at = Date.now();
  return { at, previous: lastVisit(deskOf(state)?.visits, at) };
}

export function TodayPage(): ReactNode {
  const { t } = useTranslation(['today', 'common']);
  const [arrival] = useState(arrive);
  const portfolio = useBooks('books.portfolio', {});
  const onward =
    portfolio.data?.holdings.length === 0 ? (
      <LinkButton to="/user/market" intent="primary" text={t('common:browseMarket')} />
    ) : (
      <LinkButton to={`${PORTFOLIO_PATH}?view=wall`} text={t('wall')} />
    );
  return (
    <>
      <PageHeader title={t('title')} lead={t('lead')} aside={onward} />
      <QuietRegisterLine />
      <IdentityNotice />
      <BooksBoundary query={portfolio}>
        {(held) => <Today portfolio={held} arrival={arrival} />}
      </BooksBoundary>
    </>
  );
}

function ChangeFact({
  label,
  change,
  when,
}: {
  label: string;
  change: Change | null;
  when?: string;
}): ReactNode {
  const note = (
    <>
      {change && (
        <Private>
          <Percentage value={change.percent} />
        </Private>
      )}{' '}
      {when}
    </>
  );
  return (
    <Fact label={label} note={note}>
      <Amount own signed value={change?.amount ?? null} />
    </Fact>
  );
}

function Today({ portfolio, arrival }: { portfolio: Overview; arrival: Arrival }): ReactNode {
  const { t } = useTranslation(['today', 'portfolio']);
  const language = useLanguage();
  const synced = useTerminal(({ sync }) => sync.lastAt !== null);
  const { holdings, changes } = portfolio;
  const { now } = changes;
  const drawn = useDrawn();
  useEffect(() => {
    if (synced) saveDesk({ visits: { latest: { ...now, at: Date.now() }, previous: arrival.previous } });
  }, [synced, now, arrival]);
  const sinceVisit = arrival.previous ? changeBetween(arrival.previous, now, portfolio.value.currency) : null;
  const previous = sinceVisit ? arrival.previous : undefined;
  return (
    <>
      <Facts as="cards">
        <Fact
          label={t('portfolio:value')}
          note={holdings.length > 0 && t('portfolio:works', { count: holdings.length })}
        >
          <Amount own value={portfolio.value} />
        </Fact>
        <ChangeFact label={t('portfolio:sinceYesterday')} change={changes.day} />
        <ChangeFact label={t('week')} change={changes.week} />
        <ChangeFact
          label={t('visit')}
          change={sinceVisit}
          when={previous ? formatDateTime(previous.at, language) : t('firstVisit')}
        />
      </Facts>
      {drawn && (
        <div className="today-columns">
          <Movers holdings={holdings} works={changes.works} />
          <div className="stack">
            <Needs openedAt={arrival.at} />
            <LatestNotices />
            <News after={previous?.seq} />
          </div>
        </div>
      )}
    </>
  );
}
