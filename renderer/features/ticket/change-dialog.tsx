import { Button } from '@blueprintjs/core';
import { EditIcon } from '@blueprintjs/icons';
import { useSelector } from '@xstate/react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { HaltBanner } from '#renderer/components/halt.tsx';
import { Modal } from '#renderer/components/modal.tsx';
import { FailureBanner } from '#renderer/components/states.tsx';
import { formatDateTime } from '#renderer/lib/format.ts';
import { marketNow, useLanguage } from '#renderer/lib/terminal.ts';
import { useTradedPainting } from '#renderer/lib/use-painting.ts';
import { failure } from '#shared/failures/failure.ts';
import { OutcomeFacts } from '../review/receipt.tsx';
import { outcomeOfOrder } from '../review/trade.ts';
import { ExpiryField, PriceField, PriceGuide, readPrice, writePrice } from './order-fields.tsx';
import { Checking, OrderSteps } from './order-steps.tsx';
import { changedOrder } from './requests.ts';
import { expiryInstant, type Expiry, type OpenOrder } from './terms.ts';
import { useOrderNow } from './use-order-now.ts';
import { useOrder } from './use-order.ts';

/** Changes an open order's price, its expiry, or both. */
export function ChangeDialog({
  order: chosen,
  onClose,
}: {
  order: OpenOrder;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['ticket', 'common']);
  const language = useLanguage();
  const order = useOrderNow(chosen);
  const [typed, setTyped] = useState(writePrice(order.price, language));
  const [expiry, setExpiry] = useState<Expiry>({
    choice: order.expires_at === null ? 'none' : 'keep',
    date: '',
  });
  const [pressed, setPressed] = useState(false);
  const actor = useOrder((changed) => changed && onClose());
  const state = useSelector(actor, (snapshot) => snapshot);
  const { painting } = useTradedPainting(order.painting_id);
  const { currency } = order.price;
  const closed = order.open_part === 0;
  const waiting = state.matches('pricing') || state.matches('sending');

  function submit(): void {
    setPressed(true);
    const price = readPrice(typed, currency);
    const expires_at = expiryInstant(expiry, marketNow(), order.expires_at);
    if (price && expires_at !== undefined)
      actor.send({ type: 'SUBMIT', request: changedOrder(order, { price, expires_at }) });
  }

  if (!state.matches('idle') && !waiting) return <OrderSteps actor={actor} title={order.painting_title} />;
  return (
    <Modal title={t('change.title')} icon={<EditIcon />} onClose={onClose}>
      <OutcomeFacts title={order.painting_title} outcome={outcomeOfOrder(order)} />
      <form
        className="stack"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        <div className="ticket-fields">
          <PriceField autoFocus currency={currency} value={typed} onChange={setTyped} pressed={pressed} />
          <ExpiryField
            value={expiry}
            onChange={setExpiry}
            pressed={pressed}
            kept={order.expires_at === null ? undefined : formatDateTime(order.expires_at, language)}
          />
          {painting && <PriceGuide mark={painting.listing_price} band={painting.band} />}
        </div>
        <p className="muted">{t(`change.note.${order.side}`)}</p>
        {state.matches({ sending: 'unknown' }) && <Checking />}
        <HaltBanner halt={painting?.halt} />
        <FailureBanner
          failure={
            closed && !waiting
              ? failure(order.state === 'FILLED' ? 'order_filled' : 'order_closed')
              : state.context.failure
          }
        />
        <div className="modal-actions">
          <Button text={t('common:close')} onClick={onClose} />
          <Button
            type="submit"
            intent="primary"
            text={t(
              readPrice(typed, currency)?.cents === order.price.cents ? 'change.expiry' : 'change.review',
            )}
            loading={waiting}
            disabled={closed || Boolean(painting?.halt)}
          />
        </div>
      </form>
    </Modal>
  );
}
