import { Button, Spinner } from '@blueprintjs/core';
import { CreditCardIcon, ErrorIcon, OfflineIcon, ShareIcon, TimeIcon } from '@blueprintjs/icons';
import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Modal } from '#renderer/components/modal.tsx';
import { Banner, FailureBanner, StateMessage } from '#renderer/components/states.tsx';
import { useLanguage } from '#renderer/lib/terminal.ts';
import type { PaymentActor } from './payment-machine.ts';

interface Props {
  readonly actor: PaymentActor;
  readonly byCard: boolean;
  readonly summary: (brief: boolean) => ReactNode;
}

const steps = ['open', 'closed', 'pending', 'unknown'] as const;

/** A card or PayPal payment under way. */
export function PaymentProgress({ actor, byCard, summary }: Props): ReactNode {
  const { t } = useTranslation(['buy', 'common']);
  const language = useLanguage();
  const state = useSelector(actor, (snapshot) => snapshot);
  const { reason, failure, silence } = state.context;
  const step = steps.find((each) => state.matches({ active: { step: each } })) ?? 'checking';
  const view = step === 'open' ? (byCard ? 'card' : 'paypal') : step;
  const cancel = (): void => actor.send({ type: 'CANCEL' });
  const spinner = <Spinner size={16} aria-label={t('common:loading')} />;
  const icons = {
    card: <CreditCardIcon />,
    paypal: <ShareIcon />,
    closed: <CreditCardIcon />,
    pending: <TimeIcon />,
    unknown: spinner,
    checking: spinner,
  };

  const refused = state.matches({ active: { step: { open: 'declined' } } }) || (step === 'closed' && reason);
  const banners = (
    <>
      {refused && (
        <Banner intent="danger" icon={<ErrorIcon />}>
          {reason?.[language] ?? t('payment.error')} {t('payment.notCharged')}
        </Banner>
      )}
      {step !== 'checking' && step !== 'unknown' && <FailureBanner failure={failure} />}
      {silence && (
        <Banner intent="warning" icon={<OfflineIcon />}>
          {silence.error[language]}
        </Banner>
      )}
    </>
  );
  const actions = state.can({ type: 'CANCEL' }) && (
    <div className="modal-actions">
      <Button text={t('common:cancel')} onClick={cancel} />
      {(view === 'paypal' || view === 'closed') && (
        <Button
          autoFocus
          intent="primary"
          text={t('payment.reopen')}
          onClick={() => actor.send({ type: 'REOPEN' })}
        />
      )}
    </div>
  );

  if (view === 'paypal') {
    return (
      <>
        <StateMessage icon={icons.paypal} title={t('reserved')} />
        {summary(false)}
        <Modal title={t('payment.paypal.title')} icon={icons.paypal} onClose={cancel}>
          <p className="muted">{t('payment.paypal.detail')}</p>
          {banners}
          {summary(true)}
          {actions}
        </Modal>
      </>
    );
  }
  return (
    <>
      <StateMessage icon={icons[view]} title={t(`payment.${view}.title`)}>
        {t(`payment.${view}.detail`)}
      </StateMessage>
      {banners}
      {summary(false)}
      {actions}
    </>
  );
}
