import './buy.css';
import { Dialog } from '@blueprintjs/core';
import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PaintingImage } from '#renderer/components/painting-image.tsx';
import { QueryBoundary } from '#renderer/components/states.tsx';
import { byline } from '#renderer/components/work-label.tsx';
import { useApi } from '#renderer/lib/queries.ts';
import { useAccountCurrency, useLanguage } from '#renderer/lib/terminal.ts';
import { Asks } from './asks.tsx';
import { PurchasePanel } from './purchase-panel.tsx';
import { useBuy } from './use-buy.ts';

interface Props {
  readonly paintingId: string;
  readonly onClose: () => void;
}

/** Buys parts from other members. It is open for as long as it is rendered. */
export function ResaleDialog({ paintingId, onClose }: Props): ReactNode {
  const { t } = useTranslation(['buy', 'common']);
  const language = useLanguage();
  const actor = useBuy(onClose);
  const idle = useSelector(actor, (state) => state.matches('editing') || state.hasTag('stopped'));
  const query = useApi('paintings.detail', { painting_id: paintingId, currency: useAccountCurrency() });
  return (
    <Dialog
      isOpen
      className="buy-dialog"
      title={t('resaleTitle')}
      canOutsideClickClose={false}
      canEscapeKeyClose={idle}
      onClose={onClose}
    >
      <QueryBoundary query={query}>
        {({ data: painting }) => (
          <div className="buy">
            <div className="stack">
              <header>
                <h3 className="serif">{painting.title[language]}</h3>
                <p className="muted">{byline(painting)}</p>
              </header>
              <PaintingImage file={painting.cover_img} fallback={painting.cover_thumb} alt="" size="full" />
              <Asks paintingId={painting.id} />
            </div>
            <div className="stack">
              <PurchasePanel painting={painting} actor={actor} />
            </div>
          </div>
        )}
      </QueryBoundary>
    </Dialog>
  );
}
