import type { ReactNode } from 'react';
import './painting-page.css';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation, useParams } from 'react-router';
import { QueryBoundary } from '#renderer/components/states.tsx';
import { stateField } from '#renderer/lib/paths.ts';
import { useApi } from '#renderer/lib/queries.ts';
import { useAccountCurrency, useDisplayCurrency } from '#renderer/lib/terminal.ts';
import type { Currency } from '#shared/money/money.ts';
import { Dossier, DossierMarks } from '../dossier/index.ts';
import { GiveButton } from '../gifts/give-button.tsx';
import { PaintingNotices } from '../notices/index.ts';
import { ExitTermsChapter } from '../offers/exit-terms.tsx';
import { PaintingOffer } from '../offers/painting-offer.tsx';
import { SaleTerms } from '../sale-terms/index.ts';
import { Ended } from '../settlement/index.ts';
import { Carousel } from './carousel.tsx';
import { Documents } from './documents.tsx';
import { Evolution } from './evolution.tsx';
import { Label, Story } from './label.tsx';
import { Actions, MarketFacts, Prices } from './market.tsx';

export function PublicPaintingPage(): ReactNode {
  return <PaintingPage id={useParams().id ?? ''} currency={useDisplayCurrency()} />;
}

export function MemberPaintingPage(): ReactNode {
  const id = stateField(useLocation().state, 'paintingId');
  const currency = useAccountCurrency();
  return id ? <PaintingPage id={id} currency={currency} /> : <Navigate to="/user/market" replace />;
}

/** The picture, then two lists of sections: what is read about the work, and its market beside that. */
function PaintingPage({ id, currency }: { id: string; currency: Currency }): ReactNode {
  const { t } = useTranslation('painting');
  const query = useApi('paintings.detail', { painting_id: id, currency });
  return (
    <QueryBoundary query={query}>
      {({ data: painting }) => (
        <div className="painting-page" key={painting.id}>
          <div className="painting-picture">
            <Carousel painting={painting} />
          </div>
          <div className="painting-introduction">
            <Label painting={painting} />
            <Story painting={painting} />
          </div>
          <section className="painting-market stack" aria-label={t('market')}>
            <PaintingOffer painting={painting} />
            <Ended painting={painting} />
            <Prices painting={painting} />
            <DossierMarks paintingId={painting.id} />

            <SaleTerms painting={painting} />

            <Actions painting={painting} />
            <GiveButton painting={painting} />

            <MarketFacts painting={painting} />
            {painting.life !== 'refunded' && <Evolution painting={painting} />}
          </section>
          <div className="painting-chapters">
            <PaintingNotices paintingId={painting.id} />
            <Dossier painting={painting} />
            <ExitTermsChapter painting={painting} />
            <Documents painting={painting} />
          </div>
        </div>
      )}
    </QueryBoundary>
  );
}
