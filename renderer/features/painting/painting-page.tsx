import './painting-page.css';
import { TimelineLineChartIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useLocation, useParams } from 'react-router';
import { Availability } from '#renderer/components/availability.tsx';
import { Amount, Count, Price, Private, Surface } from '#renderer/components/figures.tsx';
import { HaltBanner } from '#renderer/components/halt.tsx';
import { Fact, Facts } from '#renderer/components/layout.tsx';
import { LifeYears } from '#renderer/components/life-years.tsx';
import { LinkButton } from '#renderer/components/link-button.tsx';
import { PartValue } from '#renderer/components/part-value.tsx';
import { SaleState } from '#renderer/components/sale-state.tsx';
import { SinceIssue } from '#renderer/components/since-issue.tsx';
import { QueryBoundary } from '#renderer/components/states.tsx';
import { artistPath, stateField, workspacePath } from '#renderer/lib/paths.ts';
import { useApi } from '#renderer/lib/queries.ts';
import { useAccountCurrency, useDisplayCurrency, useLanguage, useMember } from '#renderer/lib/terminal.ts';
import type { PaintingDetail } from '#shared/contract/catalogue.ts';
import type { Currency } from '#shared/money/money.ts';
import { isOnSale, Market } from '#shared/parts.ts';
import { BuyButton } from '../buy/index.ts';
import { QuickSignUp } from '../registration/index.ts';
import { Carousel } from './carousel.tsx';
import { Documents } from './documents.tsx';
import { Evolution } from './evolution.tsx';

export function PublicPaintingPage(): ReactNode {
  return <PaintingPage id={useParams().id ?? ''} currency={useDisplayCurrency()} />;
}

export function MemberPaintingPage(): ReactNode {
  const id = stateField(useLocation().state, 'paintingId');
  const currency = useAccountCurrency();
  return id ? <PaintingPage id={id} currency={currency} /> : <Navigate to="/user/market" replace />;
}

function PaintingPage({ id, currency }: { id: string; currency: Currency }): ReactNode {
  const language = useLanguage();
  const query = useApi('paintings.detail', { painting_id: id, currency });
  return (
    <QueryBoundary query={query}>
      {({ data: painting }) => (
        <div className="painting-page">
          <div className="stack">
            <Carousel key={painting.id} painting={painting} />
            {painting.description[language] && (
              <p className="painting-description serif">{painting.description[language]}</p>
            )}
          </div>
          <div className="stack">
            <Heading painting={painting} />
            <Offer painting={painting} />
            <Evolution painting={painting} />
            <Particulars painting={painting} />
            <Documents painting={painting} />
          </div>
        </div>
      )}
    </QueryBoundary>
  );
}

function Heading({ painting }: { painting: PaintingDetail }): ReactNode {
  const language = useLanguage();
  return (
    <header className="painting-heading">
      <p className="eyebrow">
        <SaleState market={painting.market} />
      </p>
      <h1 className="serif">
        {painting.title[language]}
        {painting.year !== null && <span className="muted">, {painting.year}</span>}
      </h1>
      <p className="painting-artist">
        <Link to={artistPath(painting.artist.id)}>{painting.artist.name}</Link>
        <LifeYears artist={painting.artist} />
      </p>
    </header>
  );
}

function Offer({ painting }: { painting: PaintingDetail }): ReactNode {
  const { t } = useTranslation(['painting', 'common']);
  const member = useMember();
  const resale = painting.market === Market.resale;
  return (
    <>
      <Facts as="cards">
        <Fact
          label={t(resale ? 'common:mark' : 'common:partPrice')}
          note={<SinceIssue percentage={painting.percentage} />}
        >
          <Price value={painting.price_per_part} />
        </Fact>
        <Fact label={t('value')}>
          <Price value={painting.painting_price} whole />
        </Fact>
      </Facts>
      {resale && <small className="muted">{t('common:markHint')}</small>}
      {isOnSale(painting.market) && <Availability painting={painting} />}
      <HaltBanner halt={painting.halt} />
      <BuyButton painting={painting} />
      {member && (
        <LinkButton to={workspacePath(painting.id)} icon={<TimelineLineChartIcon />} text={t('trade')} />
      )}
      <QuickSignUp />
    </>
  );
}

function Particulars({ painting }: { painting: PaintingDetail }): ReactNode {
  const { t } = useTranslation(['painting', 'common']);
  const language = useLanguage();
  const medium = painting[`painting_type_${language}`];
  const { artist, investors } = painting;
  const { currency } = painting.price_per_part;
  const record = painting.all_time_record_price.toSorted((a, b) => b.price.cents - a.price.cents)[0];
  return (
    <Facts>
      {painting.market === Market.resale && painting.last_price && (
        <Fact label={t('common:lastTrade')}>
          <Amount value={painting.last_price} />
        </Fact>
      )}
      {painting.part_quantity > 0 && (
        <Fact label={t('owned')}>
          <Private>
            <Surface parts={painting.part_quantity} />
          </Private>
        </Fact>
      )}
      {medium && <Fact label={t('type')}>{medium}</Fact>}
      <Fact label={t('dimensions')}>{t('size', painting.dimension)}</Fact>
      <Fact label={t('totalParts')}>
        <Count value={painting.total_part} />
      </Fact>
      <Fact label={t('investors')}>
        <Count value={investors.individuals} />{' '}
        {investors.countries > 0 && t('countries', { count: investors.countries })}
      </Fact>
      <Fact label={t('artistValue')}>
        <PartValue artist={artist} currency={currency} />
      </Fact>
      {record && (
        <Fact label={t('record')}>
          <Amount value={record.price} whole />
        </Fact>
      )}
      <Fact label={t('id')}>{painting.symbol}</Fact>
    </Facts>
  );
}
