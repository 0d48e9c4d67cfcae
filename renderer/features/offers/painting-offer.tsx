import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Amount } from '#renderer/components/figures.tsx';
import { Fact, Facts, Panel } from '#renderer/components/layout.tsx';
import { LinkButton } from '#renderer/components/link-button.tsx';
import { offerPath } from '#renderer/lib/paths.ts';
import type { Painting } from '#shared/contract/catalogue.ts';
import { awaitsVote, isStanding } from '#shared/offers/standing.ts';
import { VoteFacts } from './figures.tsx';
import { useOffers } from './use-offers.ts';

/** For a holder: the offer that stands for this painting, or a way to the last one. */
export function PaintingOffer({ painting }: { painting: Painting }): ReactNode {
  const { t } = useTranslation('offers');
  const offer = useOffers().offers.find(({ painting_id }) => painting_id === painting.id);
  if (!offer) return null;
  const to = offerPath(offer.offer_id);
  if (!isStanding(offer)) return <LinkButton to={to} text={t('seeLast')} />;
  const open = offer.state === 'OPEN';
  return (
    <Panel title={t(open ? 'panel.open' : 'panel.accepted')}>
      <Facts>
        <Fact label={t('price')}>
          <Amount value={offer.price} />
        </Fact>
        <Fact label={t(open ? 'wouldReceive' : 'willReceive')} strong>
          <Amount own value={offer.proceeds} />
        </Fact>
      </Facts>
      <VoteFacts offer={offer} />
      {awaitsVote(offer) ? (
        <LinkButton to={to} intent="primary" text={t('vote')} />
      ) : (
        <LinkButton to={to} text={t('see')} />
      )}
    </Panel>
  );
}
