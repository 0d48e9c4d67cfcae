import { Button } from '@blueprintjs/core';
import {
  LockIcon,
  MobilePhoneIcon,
  OfflineIcon,
  PauseIcon,
  PersonIcon,
  TagIcon,
  TimeIcon,
} from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Amount } from '#renderer/components/figures.tsx';
import { reasonOfHalt } from '#renderer/components/halt.tsx';
import { LinkButton } from '#renderer/components/link-button.tsx';
import { EndedWords, SaleState } from '#renderer/components/sale-state.tsx';
import { reconnect, StateMessage } from '#renderer/components/states.tsx';
import { buyPath } from '#renderer/lib/paths.ts';
import { useApi } from '#renderer/lib/queries.ts';
import { useLanguage, useMember, useOffline } from '#renderer/lib/terminal.ts';
import type { Halt, Painting } from '#shared/contract/catalogue.ts';
import { failure } from '#shared/failures/failure.ts';
import { hasEnded, Market } from '#shared/parts.ts';
import { MissingDetail } from '../profile/missing-detail.tsx';
import { useCompleteProfile } from '../social/use-complete-profile.tsx';
import type { Side } from './terms.ts';

function Halted({ halt }: { halt: Halt }): ReactNode {
  const { t } = useTranslation(['ticket', 'common']);
  return (
    <StateMessage icon={<PauseIcon />} title={t(halt.whole_market ? 'common:allHalted' : 'common:halted')}>
      <strong className="ticket-reason">{reasonOfHalt(halt)}</strong>
      {t('mayCancel')}
    </StateMessage>
  );
}

/** Stands in for the ticket while a painting has no order book. */
export function BeforeResale({ painting }: { painting: Painting }): ReactNode {
  const { t } = useTranslation(['ticket', 'common']);
  if (hasEnded(painting))
    return (
      <StateMessage icon={<TagIcon />} title={<SaleState painting={painting} />}>
        <EndedWords painting={painting} />
      </StateMessage>
    );
  if (painting.halt) return <Halted halt={painting.halt} />;
  if (painting.market !== Market.primary) {
    return (
      <StateMessage icon={<TimeIcon />} title={<SaleState painting={painting} />}>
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

export type Obstacle = 'offline' | 'profile' | 'newcomer' | 'phone' | Halt;

/** Why this member cannot place an order on this side now, if anything. */
export function useObstacle(side: Side, halt: Painting['halt']): Obstacle | null {
  const member = useMember();
  const offline = useOffline();
  const eligibility = useApi('order.eligibility', {}).data?.data;
  if (offline) return 'offline';
  if (halt) return halt;
  if (member?.missing.length) return 'profile';
  if (side === 'ASK') return null;
  if (eligibility?.has_primary_parts === false) return 'newcomer';
  return member?.ipe === 0 && !member.has_authenticator ? 'phone' : null;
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

function UnverifiedPhone(): ReactNode {
  const { t } = useTranslation(['ticket', 'profile']);
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  return (
    <>
      <StateMessage
        icon={<MobilePhoneIcon />}
        title={t('profile:missing.phone')}
        action={<Button intent="primary" text={t('profile:phone.verify')} onClick={() => setAsking(true)} />}
      >
        {t('phone')}
      </StateMessage>
      {asking && <MissingDetail detail="phone" onDone={close} onClose={close} />}
    </>
  );
}

export function ObstacleMessage({ obstacle }: { obstacle: Obstacle }): ReactNode {
  const { t } = useTranslation(['ticket', 'common']);
  const language = useLanguage();
  if (typeof obstacle === 'object') return <Halted halt={obstacle} />;
  if (obstacle === 'phone') return <UnverifiedPhone />;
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
  };
  return <StateMessage {...messages[obstacle]} />;
}
