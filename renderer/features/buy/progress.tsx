import { Button, Spinner } from '@blueprintjs/core';
import { CrossIcon, ErrorIcon, TickIcon, TimeIcon, UndoIcon, WarningSignIcon } from '@blueprintjs/icons';
import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Fact, Facts } from '#renderer/components/layout.tsx';
import { LinkButton } from '#renderer/components/link-button.tsx';
import { Modal } from '#renderer/components/modal.tsx';
import { Loading, StateMessage } from '#renderer/components/states.tsx';
import { formatCountdown } from '#renderer/lib/format.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { useSecondsUntil } from '#renderer/lib/use-seconds-until.ts';
import { buyingRoutes } from '#shared/contract/buying.ts';
import { failure } from '#shared/failures/failure.ts';
import { formatMoney } from '#shared/money/format.ts';
import { OtpDialog } from '../otp/index.ts';
import type { BuyActor, Reservation } from './buy-machine.ts';
import { PaymentProgress } from './payment-progress.tsx';
import { QuoteFacts } from './quote-facts.tsx';

/** Everything after Payment is pressed: one view for each state of the machine. */
export function Progress({ actor, title }: { actor: BuyActor; title: string }): ReactNode {
  const { t } = useTranslation(['buy', 'common', 'profile']);
  const language = useLanguage();
  const state = useSelector(actor, (snapshot) => snapshot);
  const { reservation, quoted, reason, failure: fault } = state.context;
  const restart = <Button autoFocus text={t('restart')} onClick={() => actor.send({ type: 'RESTART' })} />;

  if (state.matches('editing') || state.matches('reserving')) return null;
  if (state.matches('unknown')) {
    return (
      <StateMessage icon={<Spinner size={16} aria-label={t('common:loading')} />} title={t('checking')}>
        {failure('outcome_unknown').error[language]}
      </StateMessage>
    );
  }
  if (state.matches('failed')) {
    const verifyPhone = fault?.code === 'phone_unverified' && (
      <LinkButton autoFocus to="/user/edit" intent="primary" text={t('profile:phone.verify')} />
    );
    return (
      <StateMessage icon={<ErrorIcon />} title={t('failed')} action={verifyPhone || restart}>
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

  const paid = state.matches('completed') || state.matches('finished');
  const summary = (brief: boolean): ReactNode => (
    <Facts>
      {brief && (
        <Fact label={t('common:work')}>
          <span className="serif">{title}</span>
        </Fact>
      )}
      <QuoteFacts quote={reservation} brief={brief} />
      {(paid || !brief) && <Fact label={t('quote.reference')}>{reservation.reference_id}</Fact>}
      {!paid && <TimeLeft reservation={reservation} />}
    </Facts>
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
            text={t('repriced.accept')}
            onClick={() => actor.send({ type: 'ACCEPT' })}
          />
        </div>
      </>
    );
  }
  const leave = (): void => actor.send({ type: 'CONTINUE' });
  return (
    <>
      <StateMessage icon={<TickIcon />} title={t(paid ? 'success' : 'reserved')}>
        {!paid && t('sendingCode')}
      </StateMessage>
      {summary(false)}
      {state.matches('reserved') && cancel}
      {state.children.otp && <OtpDialog actor={state.children.otp}>{summary(true)}</OtpDialog>}
      {paid && (
        <Modal title={t('success')} icon={<TickIcon />} onClose={leave}>
          <p>{buyingRoutes['purchase.confirm'].message[language]}</p>
          {summary(true)}
          <div className="modal-actions">
            <Button autoFocus intent="primary" text={t('continue')} onClick={leave} />
          </div>
        </Modal>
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
