import { TickCircleIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '#renderer/components/layout.tsx';
import { LinkButton } from '#renderer/components/link-button.tsx';
import { FailureBanner } from '#renderer/components/states.tsx';
import { failureOf } from '#renderer/lib/failures.ts';
import { formatDateTime } from '#renderer/lib/format.ts';
import { GIFTS_PATH, HOLDS_PATH, offerPath, workspacePath } from '#renderer/lib/paths.ts';
import { useApi } from '#renderer/lib/queries.ts';
import { useLanguage, useOffline, useTerminal } from '#renderer/lib/terminal.ts';
import { formatMoney } from '#shared/money/format.ts';
import { awaitsVote } from '#shared/offers/standing.ts';
import { MINUTE_MS } from '#shared/time.ts';
import { usePendingGifts } from '../gifts/use-pending-gifts.ts';
import { useOffers } from '../offers/use-offers.ts';
import { useListings } from '../sell/use-listings.ts';
import { ordersInNeed } from './agenda.ts';

function Need(props: { title: string; to: string; action: string; children: ReactNode }): ReactNode {
  return (
    <li>
      <p>
        <span className="serif">{props.title}</span>
        <small>{props.children}</small>
      </p>
      <LinkButton size="small" to={props.to} text={props.action} />
    </li>
  );
}

/** Votes, unfinished payments and gifts to answer, then the orders that are outbid or about to expire. */
export function Needs({ openedAt }: { openedAt: number }): ReactNode {
  const { t } = useTranslation(['today', 'common', 'gifts', 'offers']);
  const language = useLanguage();
  const offline = useOffline();
  const clockOffsetMs = useTerminal((state) => state.clockOffsetMs);
  const listings = useListings();
  const holds = useApi('wallet.holds', {}, { refetchInterval: MINUTE_MS });
  const outbid = useApi('today.outbid', {}, { refetchInterval: MINUTE_MS });
  const offers = useOffers();
  const votes = offers.offers.filter(awaitsVote);
  const queries = [listings.query, offers.query, holds, outbid];
  const now = Math.max(openedAt, listings.query.dataUpdatedAt) + clockOffsetMs;
  const orders = ordersInNeed(listings.orders, outbid.data?.data.outbid ?? [], now);
  const unpaid = holds.data?.data.reservations ?? [];
  const gifts = usePendingGifts().filter(({ outgoing }) => !outgoing);
  const error = queries.find((query) => query.error)?.error;
  const keptAt = queries.map(({ data }) => data?.keptAt).find(Boolean);
  const time = (instant: number): string => formatDateTime(instant, language);
  const nothing = queries.every(({ data }) => data) ? (
    <>
      <TickCircleIcon size={14} /> {t('needs.none')}
    </>
  ) : (
    t(error ? 'needs.unknown' : 'common:loading')
  );
  return (
    <Panel
      title={t('needs.title')}
      aside={keptAt && <span className="muted">{t('asOf', { time: time(keptAt) })}</span>}
      flush
    >
      {!offline && <FailureBanner failure={error && failureOf(error)} />}
      {votes.length + unpaid.length + gifts.length + orders.length === 0 ? (
        <p className="today-note muted">{nothing}</p>
      ) : (
        <ul className="today-list plain-list">
          {votes.map(({ offer_id, painting_title, price, deadline }) => (
            <Need
              key={offer_id}
              title={painting_title[language]}
              to={offerPath(offer_id)}
              action={t('offers:vote')}
            >
              {t('offers:need', { price: formatMoney(price, language), time: time(deadline) })}
            </Need>
          ))}
          {unpaid.map(({ reference_id, painting_title, expires_at }) => (
            <Need
              key={reference_id}
              title={painting_title[language]}
              to={HOLDS_PATH}
              action={t('needs.finish')}
            >
              {t('needs.unpaid', { time: time(expires_at) })}
            </Need>
          ))}
          {gifts.map(({ reference_id, painting_title, from, total_part, expires_at }) => (
            <Need
              key={reference_id}
              title={painting_title[language]}
              to={GIFTS_PATH}
              action={t('gifts:answer')}
            >
              {t('gifts:waiting', { name: from, count: total_part, time: time(expires_at) })}
            </Need>
          ))}
          {orders.map(({ order, best, expiresAt }) => (
            <Need
              key={order.reference_id}
              title={order.painting_title[language]}
              to={workspacePath(order.painting_id)}
              action={t('needs.open')}
            >
              {t(order.side === 'ASK' ? 'needs.ask' : 'needs.bid', {
                price: formatMoney(order.price, language),
              })}
              {best &&
                ` · ${t(order.side === 'ASK' ? 'needs.undercut' : 'needs.outbid', { price: formatMoney(best, language) })}`}
              {expiresAt !== undefined && ` · ${t('needs.expires', { time: time(expiresAt) })}`}
            </Need>
          ))}
        </ul>
      )}
    </Panel>
  );
}
