import { Button } from '@blueprintjs/core';
import { LockIcon, MobilePhoneIcon, OfflineIcon, PersonIcon, TagIcon, TimeIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Amount } from '#renderer/components/figures.tsx';
import { LinkButton } from '#renderer/components/link-button.tsx';
import { SaleState } from '#renderer/components/sale-state.tsx';
import { reconnect, StateMessage } from '#renderer/components/states.tsx';
import { buyPath } from '#renderer/lib/paths.ts';
import { useApi } from '#renderer/lib/queries.ts';
import { useLanguage, useMember, useOffline } from '#renderer/lib/terminal.ts';
import type { Painting } from '#shared/contract/catalogue.ts';
import { failure } from '#shared/failures/failure.ts';
import { Market } from '#shared/parts.ts';
import { useCompleteProfile } from '../social/use-complete-profile.tsx';
import type { Side } from './terms.ts';

/** Stands in for the ticket until a painting has an order book. */
export function BeforeResale({ painting }: { painting: Painting }): ReactNode {
  const { t } = useTranslation(['ticket', 'common']);
  if (painting.market !== Market.primary) {
    return (
      <StateMessage icon={<TimeIcon />} title={<SaleState market={painting.market} />}>
        {t(painting.market === Market.announced ? 'announced' : 'common:newer.sale')}
      </StateMessage>
    );
  }
  const path = buyPath(painting.id, painting.listing_price.currency);
  return (
    <StateMessage
      icon={<TagIcon />}
      title={t('common:markets.primary')}
      action={<LinkButton intent="primary" to={path} text={t('primary.buy')} />}
    >
      <strong className="ticket-fixed">
        <Amount value={painting.listing_price} /> {t('common:paintings.perPart')}
      </strong>
      {t('primary.body')}
    </StateMessage>
  );
}

export type Obstacle = 'offline' | 'profile' | 'newcomer' | 'phone';

/** Why this member cannot place an order on this side now, if anything. */
export function useObstacle(side: Side): Obstacle | null {
  const member = useMember();
  const offline = useOffline();
  const eligibility = useApi('order.eligibility', {}).data?.data;
  if (offline) return 'offline';
  if (member?.missing.length) return 'profile';
  if (side === 'ASK') return null;
  if (eligibility?.has_primary_parts === false) return 'newcomer';
  return member?.ipe === 0 ? 'phone' : null;
}

function IncompleteProfile(): ReactNode {
  const { t } = useTranslation('ticket');
  const { dialog, whenComplete } = useCompleteProfile({ onArrival: false });
  return (
    <>
      <StateMessage
        icon={<PersonIcon />}
        title={t('profile.title')}
        action={
          <Button intent="primary" text={t('profile.action')} onClick={() => whenComplete(() => undefined)} />
        }
      >
        {t('profile.body')}
      </StateMessage>
      {dialog}
    </>
  );
}

export function ObstacleMessage({ obstacle }: { obstacle: Obstacle }): ReactNode {
  const { t } = useTranslation(['ticket', 'common']);
  const language = useLanguage();
  if (obstacle === 'profile') return <IncompleteProfile />;
  const messages = {
    offline: {
      icon: <OfflineIcon />,
      title: t('common:offline.title'),
      children: t('offline'),
      action: <Button text={t('common:retry')} onClick={reconnect} />,
    },
    newcomer: {
      icon: <LockIcon />,
      title: t('newcomer'),
      children: failure('primary_holders_only').error[language],
      action: <LinkButton intent="primary" to="/user/market" text={t('common:browseMarket')} />,
    },
    phone: {
      icon: <MobilePhoneIcon />,
      title: t('phone.title'),
      children: t('phone.body'),
      action: <LinkButton intent="primary" to="/user/edit" text={t('phone.action')} />,
    },
  };
  return <StateMessage {...messages[obstacle]} />;
}
