import { Button, Spinner } from '@blueprintjs/core';
import { ExportIcon, ErrorIcon, TickIcon, TimeIcon } from '@blueprintjs/icons';
import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Amount } from '#renderer/components/figures.tsx';
import { Fact, Facts } from '#renderer/components/layout.tsx';
import { Modal } from '#renderer/components/modal.tsx';
import { Banner } from '#renderer/components/states.tsx';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { failure } from '#shared/failures/failure.ts';
import { formatMoney } from '#shared/money/format.ts';
import type { Money } from '#shared/money/money.ts';
import { maskIban } from '#shared/rules/withdrawal.ts';
import { OtpDialog } from '../otp/index.ts';
import { RequestForm } from './request-form.tsx';
import type { WithdrawActor } from './withdraw-machine.ts';

/** One view for each state of the machine. */
export function Steps({ actor, wallet }: { actor: WithdrawActor; wallet: Money }): ReactNode {
  const { t } = useTranslation(['withdraw', 'common']);
  const language = useLanguage();
  const state = useSelector(actor, (snapshot) => snapshot);
  const unknown = useSelector(state.children.command, (command) => command?.hasTag('unknown'));
  const { bank, order, withdrawal, failure: fault } = state.context;
  const close = (): void => actor.send({ type: 'CLOSE' });
  const summary = order && (
    <Facts>
      <Fact label={t('to')}>{maskIban(order.account)}</Fact>
      {withdrawal && <Fact label={t('reference')}>{withdrawal.reference_id}</Fact>}
      <Fact label={t('amount')} strong>
        <Amount value={order.amount} />
      </Fact>
    </Facts>
  );

  if (bank && (state.matches('editing') || state.matches('requesting'))) {
    return (
      <Modal key="form" title={t('request')} icon={<ExportIcon />} onClose={close}>
        <RequestForm
          bank={bank}
          wallet={wallet}
          busy={state.matches('requesting')}
          failure={fault}
          onSubmit={(submitted) => actor.send({ type: 'SUBMIT', order: submitted })}
          onClose={close}
        />
      </Modal>
    );
  }
  if (state.children.otp && order) {
    return (
      <OtpDialog
        actor={state.children.otp}
        confirmText={t('confirm', { amount: formatMoney(order.amount, language) })}
      >
        {summary}
      </OtpDialog>
    );
  }
  // Not a dialog: the marketplace may stay out of reach for long, and the rest of the terminal works without it.
  if (state.matches('confirming')) {
    return (
      <Banner intent="warning" icon={<Spinner size={16} aria-label={t('common:loading')} />}>
        {unknown ? failure('outcome_unknown').error[language] : t('confirming')}
      </Banner>
    );
  }
  if (state.matches('requested')) {
    return (
      <Modal key="done" title={t('doneTitle')} icon={<TickIcon />} onClose={close}>
        <p>
          <strong>{t('inProgress')}</strong>
        </p>
        <p className="muted">{t('doneBody')}</p>
        {summary}
        <div className="modal-actions">
          <Button autoFocus intent="primary" text={t('common:close')} onClick={close} />
        </div>
      </Modal>
    );
  }
  const expired = state.matches('expired');
  if (!expired && !state.matches('failed')) return null;
  return (
    <Modal
      title={t(expired ? 'expired' : 'failed')}
      icon={expired ? <TimeIcon /> : <ErrorIcon />}
      onClose={close}
    >
      <p role="alert">{fault?.error[language]}</p>
      <p className="muted">{t('nothingMoved')}</p>
      <div className="modal-actions">
        <Button text={t('common:close')} onClick={close} />
        <Button
          autoFocus
          intent="primary"
          text={t('common:retry')}
          onClick={() => actor.send({ type: 'RETRY' })}
        />
      </div>
    </Modal>
  );
}
