import { Button, Spinner } from '@blueprintjs/core';
import { GiftBoxIcon, TickIcon } from '@blueprintjs/icons';
import { useSelector } from '@xstate/react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LinkButton } from '#renderer/components/link-button.tsx';
import { Modal } from '#renderer/components/modal.tsx';
import { Banner } from '#renderer/components/states.tsx';
import { GIFTS_PATH } from '#renderer/lib/paths.ts';
import { useLanguage, useOffline } from '#renderer/lib/terminal.ts';
import type { PaintingDetail } from '#shared/contract/catalogue.ts';
import { amountIn } from '#shared/contract/wire.ts';
import { failure } from '#shared/failures/failure.ts';
import { hasEnded } from '#shared/parts.ts';
import { OtpDialog } from '../otp/index.ts';
import { GiftFacts } from './gift-facts.tsx';
import { GiveForm, type TypedGift } from './give-form.tsx';
import { useGive } from './use-give.ts';

const blank: TypedGift = { parts: '', to: '', message: '', value: '' };

/** For a holder: the button, and one view for each state of the machine. */
export function GiveButton({ painting }: { painting: PaintingDetail }): ReactNode {
  const { t } = useTranslation(['gifts', 'common']);
  const language = useLanguage();
  const offline = useOffline();
  const actor = useGive();
  const state = useSelector(actor, (snapshot) => snapshot);
  const [typed, setTyped] = useState(blank);
  const { order } = state.context;
  const close = (): void => actor.send({ type: 'CLOSE' });
  const facts = order && (
    <GiftFacts
      gift={{
        ...order,
        painting_title: painting.title,
        declared_value: order.declared_value
          ? amountIn(painting.listing_price.currency, order.declared_value)
          : null,
      }}
    />
  );

  return (
    <>
      {painting.part_quantity > 0 && !hasEnded(painting) && (
        <Button
          icon={<GiftBoxIcon />}
          text={t('give')}
          disabled={offline || Boolean(painting.halt) || state.hasTag('unknown')}
          onClick={() => {
            setTyped(blank);
            actor.send({ type: 'OPEN' });
          }}
        />
      )}
      {(state.matches('editing') || state.matches('requesting')) && (
        <Modal title={t('give')} icon={<GiftBoxIcon />} onClose={close}>
          <GiveForm
            painting={painting}
            typed={typed}
            busy={state.matches('requesting')}
            failure={state.context.failure}
            onChange={setTyped}
            onSubmit={(submitted) => actor.send({ type: 'SUBMIT', order: submitted })}
            onClose={close}
          />
        </Modal>
      )}
      {state.matches('verifying') && state.children.otp && order && (
        <OtpDialog actor={state.children.otp} confirmText={t('confirm', { count: order.total_part })}>
          {facts}
          <p className="muted">{t('final')}</p>
        </OtpDialog>
      )}
      {state.hasTag('unknown') && (
        <Banner intent="warning" icon={<Spinner size={16} aria-label={t('common:loading')} />}>
          {failure('outcome_unknown').error[language]}
        </Banner>
      )}
      {state.matches('offered') && order && (
        <Modal title={t('offered')} icon={<TickIcon />} onClose={close}>
          <p className="muted gift-words">{t('offeredBody', { to: order.to })}</p>
          {facts}
          <div className="modal-actions">
            <LinkButton to={GIFTS_PATH} text={t('follow')} />
            <Button autoFocus intent="primary" text={t('common:close')} onClick={close} />
          </div>
        </Modal>
      )}
    </>
  );
}
