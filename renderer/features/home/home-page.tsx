import './home-page.css';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router';
import { Count, Price } from '#renderer/components/figures.tsx';
import { Fact, Facts } from '#renderer/components/layout.tsx';
import { LinkButton } from '#renderer/components/link-button.tsx';
import { PaintingImage } from '#renderer/components/painting-image.tsx';
import { PaintingLink, PaintingWall } from '#renderer/components/painting-wall.tsx';
import { QueryBoundary } from '#renderer/components/states.tsx';
import { byline } from '#renderer/components/work-label.tsx';
import { useApi } from '#renderer/lib/queries.ts';
import { useDisplayCurrency, useLanguage, useTerminal } from '#renderer/lib/terminal.ts';
import type { Investors, Painting } from '#shared/contract/catalogue.ts';
import { SampleButton } from '../session/index.ts';

const steps = ['choose', 'buy', 'hold'] as const;

export function HomePage(): ReactNode {
  const { t } = useTranslation('home');
  const query = useApi('catalogue.home', { currency: useDisplayCurrency() }, { keepPrevious: true });
  const home = query.data?.data;
  const centrepiece = home?.featured.find((painting) => painting.cover_img);
  const others = home?.featured.filter((painting) => painting !== centrepiece).slice(0, 4) ?? [];
  return (
    <div className="home">
      <Hero painting={centrepiece} investors={home?.home_boxes} />
      <QueryBoundary query={query}>
        {() =>
          others.length > 0 && (
            <section className="stack">
              <h2 className="serif">{t('featured')}</h2>
              <PaintingWall paintings={others} heading="h3" />
            </section>
          )
        }
      </QueryBoundary>
      <section className="stack">
        <h2 className="serif">{t('how')}</h2>
        <ol className="home-steps plain-list">
          {steps.map((step) => (
            <li key={step}>
              <h3 className="serif">{t(`steps.${step}.title`)}</h3>
              <p className="muted">{t(`steps.${step}.body`)}</p>
            </li>
          ))}
        </ol>
      </section>
    </div>
  );
}

function Hero({
  painting,
  investors,
}: {
  painting: Painting | undefined;
  investors: Investors | undefined;
}): ReactNode {
  const { t } = useTranslation(['home', 'common']);
  const language = useLanguage();
  const navigate = useNavigate();
  const { pathname } = useLocation();
  // `/` leads a member on by itself.
  const leadOn = (): void => {
    if (pathname !== '/') void navigate('/', { replace: true });
  };
  const offersSample = useTerminal(({ marketplace, member }) => marketplace?.practice && !member);
  return (
    <section className="home-hero">
      <div className="stack">
        <p className="eyebrow">{t('eyebrow')}</p>
        <h1 className="serif">{t('headline')}</h1>
        <p className="home-lead muted">{t('lead')}</p>
        {offersSample && (
          <div className="home-actions">
            <SampleButton intent="primary" onSignedIn={leadOn} />
          </div>
        )}
        <div className="home-actions">
          <LinkButton
            to="/primary-market"
            intent={offersSample ? 'none' : 'primary'}
            size="large"
            text={t('browse')}
          />
          <LinkButton to="/gallery" size="large" text={t('gallery')} />
        </div>
        {investors && (
          <Facts as="cards">
            <Fact label={t('individuals')}>
              <Count value={investors.individuals} />
            </Fact>
            <Fact label={t('countries')}>
              <Count value={investors.countries} />
            </Fact>
          </Facts>
        )}
      </div>
      {painting && (
        <PaintingLink painting={painting}>
          <PaintingImage file={painting.cover_img} fallback={painting.cover_thumb} alt="" size="full" />
          <span className="serif">{painting.title[language]}</span>
          <span className="muted">
            {byline(painting)} · <Price value={painting.price_per_part} /> {t('common:paintings.perPart')}
          </span>
        </PaintingLink>
      )}
    </section>
  );
}
