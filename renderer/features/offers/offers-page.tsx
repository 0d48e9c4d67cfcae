import './offers.css';
import { ConfirmIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { Chapter } from '#renderer/components/chapter.tsx';
import { PageHeader } from '#renderer/components/layout.tsx';
import { LinkButton } from '#renderer/components/link-button.tsx';
import { QueryBoundary, StateMessage } from '#renderer/components/states.tsx';
import { formatDate } from '#renderer/lib/format.ts';
import { MEMBER_PAINTING_PATH } from '#renderer/lib/paths.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { isAmong } from '#shared/contract/growth.ts';
import { offerState, type MemberOffer } from '#shared/contract/offers.ts';
import { isStanding } from '#shared/offers/standing.ts';
import { describeTerms } from '#shared/offers/terms.ts';
import { Ballot } from './ballot.tsx';
import { PriceFacts, ShareFacts, VoteFacts } from './figures.tsx';
import { useOffers } from './use-offers.ts';

/** Every offer for the member's paintings, newest first, after the one that the address names. */
export function OffersPage(): ReactNode {
  const { t } = useTranslation('offers');
  const { query, offers } = useOffers();
  const [address] = useSearchParams();
  const isChosen = ({ offer_id }: MemberOffer): number => Number(offer_id === address.get('offer'));
  const none = (
    <StateMessage icon={<ConfirmIcon />} title={t('none.title')}>
      {t('none.body')}
    </StateMessage>
  );
  return (
    <>
      <PageHeader title={t('title')} lead={t('lead')} />
      <QueryBoundary query={query} empty={() => offers.length === 0 && none}>
        {() =>
          offers
            .toSorted((a, b) => isChosen(b) - isChosen(a))
            .map((offer) => <OfferSheet key={offer.offer_id} offer={offer} />)
        }
      </QueryBoundary>
    </>
  );
}

function OfferSheet({ offer }: { offer: MemberOffer }): ReactNode {
  const { t } = useTranslation(['offers', 'common']);
  const language = useLanguage();
  const { state, buyer, reason } = offer;
  const painting = (
    <LinkButton
      size="small"
      to={MEMBER_PAINTING_PATH}
      state={{ paintingId: offer.painting_id }}
      text={t('seePainting')}
    />
  );
  return (
    <Chapter title={offer.painting_title[language]} aside={painting}>
      <p className="offer-state" role="status">
        {isAmong(offerState.options, state)
          ? t(`states.${state}`, { reason: reason ?? '' })
          : t('common:newer.needed')}
        <small className="muted">
          {t('madeBy', { buyer, day: formatDate(offer.opened_at, language), reference: offer.offer_id })}
        </small>
      </p>
      <div className="offer-columns">
        <div>
          <h3 className="eyebrow">{t('theOffer')}</h3>
          <PriceFacts offer={offer} />
        </div>
        {isStanding(offer) && (
          <div>
            <h3 className="eyebrow">{t('forYou')}</h3>
            <ShareFacts offer={offer} />
          </div>
        )}
        <div>
          <h3 className="eyebrow">{t('theVote')}</h3>
          <VoteFacts offer={offer} />
          {state === 'OPEN' && (
            <small className="muted">
              {describeTerms(offer.terms)[language]} {t('secret')}
            </small>
          )}
        </div>
      </div>
      <Ballot offer={offer} />
    </Chapter>
  );
}
