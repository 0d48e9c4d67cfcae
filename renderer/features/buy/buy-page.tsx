import './buy.css';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useNavigate, useSearchParams } from 'react-router';
import { Availability } from '#renderer/components/availability.tsx';
import { PageHeader, Panel } from '#renderer/components/layout.tsx';
import { PaintingImage } from '#renderer/components/painting-image.tsx';
import { QueryBoundary } from '#renderer/components/states.tsx';
import { byline } from '#renderer/components/work-label.tsx';
import { buyPath, MEMBER_PAINTING_PATH } from '#renderer/lib/paths.ts';
import { useApi } from '#renderer/lib/queries.ts';
import { useAccountCurrency, useLanguage } from '#renderer/lib/terminal.ts';
import type { Painting } from '#shared/contract/catalogue.ts';
import { Market } from '#shared/parts.ts';
import { Asks } from './asks.tsx';
import { PurchasePanel } from './purchase-panel.tsx';
import { useBuy } from './use-buy.ts';

export function BuyPage(): ReactNode {
  const [address] = useSearchParams();
  const id = address.get('painting_id');
  return id ? <Chosen id={id} /> : <FromPrimaryList offset={Number(address.get('offset'))} />;
}

/** An address that names no painting means the one at its offset in the primary list. */
function FromPrimaryList({ offset }: { offset: number }): ReactNode {
  const query = useApi('paintings.list', { type: 'primary', limit: 1, offset });
  return (
    <QueryBoundary query={query}>
      {({
        data: {
          paintings: [painting],
        },
      }) => (
        <Navigate
          to={painting ? buyPath(painting.id, painting.listing_price.currency) : '/user/market'}
          replace
        />
      )}
    </QueryBoundary>
  );
}

function Chosen({ id }: { id: string }): ReactNode {
  const query = useApi('paintings.detail', { painting_id: id, currency: useAccountCurrency() });
  return (
    <QueryBoundary query={query}>{({ data }) => <Purchase key={data.id} painting={data} />}</QueryBoundary>
  );
}

function Purchase({ painting }: { painting: Painting }): ReactNode {
  const { t } = useTranslation('buy');
  const language = useLanguage();
  const title = painting.title[language];
  const navigate = useNavigate();
  const actor = useBuy(
    () => void navigate(MEMBER_PAINTING_PATH, { replace: true, state: { paintingId: painting.id } }),
  );
  return (
    <div className="buy">
      <div className="stack">
        <PageHeader title={title} lead={byline(painting)} />
        <PaintingImage file={painting.cover_img} fallback={painting.cover_thumb} alt={title} size="full" />
        <Availability painting={painting} />
        {painting.market === Market.resale && <Asks paintingId={painting.id} />}
      </div>
      <Panel title={t('title')} aside={<span className="muted">{t('unit')}</span>}>
        <PurchasePanel painting={painting} actor={actor} />
      </Panel>
    </div>
  );
}
