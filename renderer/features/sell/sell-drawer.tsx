import { Button, Drawer } from '@blueprintjs/core';
import { CrossIcon } from '@blueprintjs/icons';
import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { WorkLabel } from '#renderer/components/work-label.tsx';
import type { Holding } from '#shared/ipc/books.ts';
import { Market } from '#shared/parts.ts';
import { OrderSteps } from '../ticket/order-steps.tsx';
import { useOrder } from '../ticket/use-order.ts';
import { BookSide } from './book-side.tsx';
import { SellForm } from './sell-form.tsx';

const DRAWER_PX = 440;

export function SellDrawer({ holding, onClose }: { holding: Holding; onClose: () => void }): ReactNode {
  const { t } = useTranslation(['sell', 'common']);
  const actor = useOrder((placed) => placed && onClose());
  const placed = useSelector(actor, ({ context }) => context.order !== null);
  const { id, title, market } = holding.painting;
  return (
    <>
      {!placed && (
        <Drawer isOpen size={DRAWER_PX} canOutsideClickClose={false} onClose={onClose}>
          <div className="sell-drawer stack" role="dialog" aria-modal aria-label={t('title')}>
            <header>
              <h2 className="serif">{t('title')}</h2>
              <Button
                variant="minimal"
                icon={<CrossIcon />}
                aria-label={t('common:close')}
                onClick={onClose}
              />
            </header>
            <WorkLabel work={holding.painting} />
            <SellForm holding={holding} actor={actor} />
            {market === Market.resale && (
              <>
                <BookSide paintingId={id} side="bids" />
                <BookSide paintingId={id} side="asks" />
              </>
            )}
          </div>
        </Drawer>
      )}
      <OrderSteps actor={actor} title={title} />
    </>
  );
}
