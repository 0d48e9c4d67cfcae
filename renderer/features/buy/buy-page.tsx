import './buy.css';
import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useSearchParams } from 'react-router';
import { Availability } from '#renderer/components/availability.tsx';
import { PageHeader, Panel } from '#renderer/components/layout.tsx';
import { PaintingImage } from '#renderer/components/painting-image.tsx';
import { QueryBoundary } from '#renderer/components/states.tsx';
import { byline } from '#renderer/components/work-label.tsx';
import { useApi } from '#renderer/lib/queries.ts';
import { useAccountCurrency, useLanguage } from '#renderer/lib/terminal.ts';
import type { Painting } from '#shared/contract/catalogue.ts';
import { useCompleteProfile } from '../social/index.ts';
import { OrderForm } from './order-form.tsx';
import { Progress } from './progress.tsx';
import { useBuy } from './use-buy.ts';

export function BuyPage(): ReactNode {
  const painting_id = useSearchParams()[0].get('painting_id') ?? '';
  const query = useApi(
    'paintings.detail',
    { painting_id, currency: useAccountCurrency() },
    { enabled: painting_id !== '' },
  );
  if (!painting_id) return <Navigate to="/user/market" replace />;
  return (
    <QueryBoundary query={query}>{({ data }) => <Purchase key={data.id} painting={data} />}</QueryBoundary>
  );
}

function Purchase({ painting }: { painting: Painting }): ReactNode {
  const { t } = useTranslation('buy');
  const language = useLanguage();
  const title = painting.title[language];
  const actor = useBuy();
  const { dialog, whenComplete } = useCompleteProfile();
  const step = useSelector(actor, (state) => state.value);
  return (
    <div className="buy">
      <div className="stack">
        <PageHeader title={title} lead={byline(painting)} />
        <PaintingImage file={painting.cover_img} fallback={painting.cover_thumb} alt={title} size="full" />
        <Availability painting={painting} />
      </div>
      <Panel title={t('title')} aside={<span className="muted">{t('unit')}</span>}>
        {/* Hidden rather than removed, so that the order is still there after a failure. */}
        <div hidden={step !== 'editing' && step !== 'reserving'}>
          <OrderForm
            painting={painting}
            editing={step === 'editing'}
            onPay={(order) => whenComplete(() => actor.send({ type: 'PAY', order }))}
          />
        </div>
        <Progress actor={actor} title={title} />
      </Panel>
      {dialog}
    </div>
  );
}
