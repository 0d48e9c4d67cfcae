import { Button } from '@blueprintjs/core';
import { EditIcon } from '@blueprintjs/icons';
import { useSelector } from '@xstate/react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Modal } from '#renderer/components/modal.tsx';
import { FailureBanner } from '#renderer/components/states.tsx';
import { failureOf } from '#renderer/lib/failures.ts';
import { formatDateTime } from '#renderer/lib/format.ts';
import { useLivePainting } from '#renderer/lib/live.ts';
import { useApi } from '#renderer/lib/queries.ts';
import { marketNow, useAccountCurrency, useLanguage } from '#renderer/lib/terminal.ts';
import { toast } from '#renderer/lib/toasts.tsx';
import { ListingFacts } from '../sell/sale-facts.tsx';
import { ExpiryField, PriceField, readPrice, writePrice } from './order-fields.tsx';
import { Checking, OrderSteps } from './order-steps.tsx';
import { changedOrder } from './requests.ts';
import { expiryInstant, type Expiry, type OpenOrder } from './terms.ts';
import { outcomeText, useOrder } from './use-order.ts';

/** Changes an open order's price, its expiry, or both. */
export function ChangeDialog({ order, onClose }: { order: OpenOrder; onClose: () => void }): ReactNode {
  const { t } = useTranslation(['ticket', 'common']);
  const language = useLanguage();
  const [typed, setTyped] = useState(writePrice(order.price, language));
  const [expiry, setExpiry] = useState<Expiry>({
    choice: order.expires_at === null ? 'none' : 'keep',
    date: '',
  });
  const [pressed, setPressed] = useState(false);
  const actor = useOrder((changed) => {
    if (!changed) return;
    const repriced = changed.reference_id !== order.reference_id;
    toast(repriced ? `${t('change.done')} ${outcomeText(changed)}` : t('change.done'));
    onClose();
  });
  const state = useSelector(actor, (snapshot) => snapshot);
  const painting = useApi('paintings.detail', {
    painting_id: order.painting_id,
    currency: useAccountCurrency(),
  });
  const last = useLivePainting(order.painting_id)?.price ?? painting.data?.data.listing_price;
  const waiting = state.matches('pricing') || state.matches('sending');

  function submit(): void {
    setPressed(true);
    const price = readPrice(typed, order.price.currency);
    const expires_at = expiryInstant(expiry, marketNow(), order.expires_at);
    if (last && price && expires_at !== undefined)
      actor.send({ type: 'SUBMIT', request: changedOrder(order, { price, expires_at }, last) });
  }

  if (!state.matches('idle') && !waiting) return <OrderSteps actor={actor} title={order.painting_title} />;
  return (
    <Modal title={t('change.title')} icon={<EditIcon />} onClose={onClose}>
      <ListingFacts listing={order} />
      <form
        className="stack"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        <div className="ticket-fields">
          {last && <PriceField autoFocus last={last} value={typed} onChange={setTyped} pressed={pressed} />}
          <ExpiryField
            value={expiry}
            onChange={setExpiry}
            pressed={pressed}
            kept={order.expires_at === null ? undefined : formatDateTime(order.expires_at, language)}
          />
        </div>
        <p className="muted">{t(`change.note.${order.side}`)}</p>
        {state.matches({ sending: 'unknown' }) && <Checking />}
        <FailureBanner failure={state.context.failure ?? (painting.error && failureOf(painting.error))} />
        <div className="modal-actions">
          <Button text={t('common:close')} onClick={onClose} />
          <Button
            type="submit"
            intent="primary"
            text={t('change.action')}
            loading={waiting}
            disabled={!last}
          />
        </div>
      </form>
    </Modal>
  );
}
