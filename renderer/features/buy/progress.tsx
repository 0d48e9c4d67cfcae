import { Button, Spinner } from '@blueprintjs/core';
import { CrossIcon, ErrorIcon, TickIcon, TimeIcon, UndoIcon, WarningSignIcon } from '@blueprintjs/icons';
import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Fact } from '#renderer/components/layout.tsx';
import { Loading, StateMessage } from '#renderer/components/states.tsx';
import { formatCountdown } from '#renderer/lib/format.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { useSecondsUntil } from '#renderer/lib/use-seconds-until.ts';
import { failure } from '#shared/failures/failure.ts';
import { formatMoney } from '#shared/money/format.ts';
import type { Text } from '#shared/text.ts';
import { OtpDialog } from '../otp/index.ts';
import { MissingDetail } from '../profile/missing-detail.tsx';
import { Receipt } from '../review/receipt.tsx';
import { outcomeOfPurchase } from '../review/trade.ts';
import type { BuyActor, Reservation } from './buy-machine.ts';
import { PaymentProgress } from './payment-progress.tsx';
import { buyAction, PurchaseReview } from './purchase-review.tsx';

interface Props {
  readonly actor: BuyActor;
  readonly title: Text;
  /** Names the way back, where that is not to the order. */
  readonly backText?: string;
}

/** Everything after the order is submitted: one view for each state of the machine. */
export function Progress({ actor, title, backText }: Props): ReactNode {
  const { t } = useTranslation(['buy', 'common', 'review']);
  const language = useLanguage();
  const state = useSelector(actor, (snapshot) => snapshot);
  const { reservation, quoted, reason, failure: fault } = state.context;
  const backToOrder = (): void => actor.send({ type: 'RESTART' });
  const restart = <Button autoFocus text={backText ?? t('restart')} onClick={backToOrder} />;

  if (state.matches('editing') || state.matches('reserving')) return null;
  if (state.matches('unknown')) {
    return (
      <StateMessage icon={<Spinner size={16} aria-label={t('common:loading')} />} title={t('checking')}>
        {failure('outcome_unknown').error[language]}
      </StateMessage>
    );
  }
  if (state.matches('failed') && fault?.code === 'phone_unverified')
    return <MissingDetail detail="phone" onDone={backToOrder} onClose={backToOrder} />;
  if (state.matches('failed')) {
    return (
      <StateMessage icon={<ErrorIcon />} title={t('failed')} action={restart}>
        {fault?.error[language] ?? reason?.[language] ?? t('payment.error')}
      </StateMessage>
    );
  }
  if (state.matches('expired')) {
    return (
      <StateMessage icon={<TimeIcon />} title={t('expired')} action={restart}>
        {failure('reservation_expired').error[language]}
      </StateMessage>
    );
  }
  if (reservation && (state.matches('refunded') || state.matches('late'))) {
    const ending = state.matches('late') ? 'late' : 'refunded';
    return (
      <StateMessage icon={<UndoIcon />} title={t(`payment.${ending}.title`)} action={restart}>
        {ending === 'refunded' && reason?.[language]}{' '}
        {t(`payment.${ending}.detail`, { reference: reservation.reference_id })}
      </StateMessage>
    );
  }
  if (state.matches('cancelled')) {
    return (
      <StateMessage icon={<CrossIcon />} title={t('cancelled')} action={restart}>
        {t(fault ? 'willLapse' : 'released')}
      </StateMessage>
    );
  }
  if (!reservation || state.matches('cancelling') || state.matches('releasing')) return <Loading />;

  if (state.matches('completed') || state.matches('finished')) {
    return (
      <Receipt
        title={title}
        outcome={outcomeOfPurchase(reservation)}
        onClose={() => actor.send({ type: 'CONTINUE' })}
      >
        {reservation.owner !== null && <Fact label={t('certificate.holder')}>{reservation.owner}</Fact>}
      </Receipt>
    );
  }
  const summary = (brief: boolean): ReactNode => (
    <PurchaseReview quote={reservation} title={brief ? title[language] : undefined}>
      {!brief && <Fact label={t('review:reference')}>{reservation.reference_id}</Fact>}
      <TimeLeft reservation={reservation} />
    </PurchaseReview>
  );
  if (state.children.payment) {
    return (
      <PaymentProgress
        actor={state.children.payment}
        byCard={reservation.payment_method === 'card'}
        summary={summary}
      />
    );
  }
  const cancel = <Button text={t('common:cancel')} onClick={() => actor.send({ type: 'CANCEL' })} />;
  if (state.matches('repriced') && quoted) {
    return (
      <>
        <StateMessage icon={<WarningSignIcon />} title={t('repriced.title')}>
          {t('repriced.detail', {
            quoted: formatMoney(quoted, language),
            frozen: formatMoney(reservation.total_amount, language),
          })}
        </StateMessage>
        {summary(false)}
        <div className="modal-actions">
          {cancel}
          <Button
            intent="primary"
            text={buyAction(reservation, language)}
            onClick={() => actor.send({ type: 'ACCEPT' })}
          />
        </div>
      </>
    );
  }
  return (
    <>
      <StateMessage icon={<TickIcon />} title={t('reserved')}>
        {t('sendingCode')}
      </StateMessage>
      {summary(false)}
      {state.matches('reserved') && cancel}
      {state.children.otp && (
        <OtpDialog actor={state.children.otp} confirmText={buyAction(reservation, language)}>
          {summary(true)}
        </OtpDialog>
      )}
    </>
  );
}

function TimeLeft({ reservation }: { reservation: Reservation }): ReactNode {
  const { t } = useTranslation('buy');
  const seconds = useSecondsUntil(reservation.expires_at);
  return (
    <Fact label={t('timeLeft')}>
      <span className="figure" role="timer">
        {formatCountdown(seconds)}
      </span>
    </Fact>
  );
}
