import { Button } from '@blueprintjs/core';
import { GiftBoxIcon } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { createActor } from 'xstate';
import { Modal } from '#renderer/components/modal.tsx';
import { api, run } from '#renderer/lib/bridge.ts';
import { commandMachine, reasonOf } from '#renderer/lib/command-machine.ts';
import { refreshQueries } from '#renderer/lib/queries.ts';
import { toast } from '#renderer/lib/toasts.tsx';
import { giftRoutes, type Gift } from '#shared/contract/gifts.ts';
import { failure, type Failure } from '#shared/failures/failure.ts';
import { IdentityNotice } from '../identity/notice.tsx';
import { GiftFacts } from './gift-facts.tsx';

export interface Decision {
  readonly gift: Gift;
  readonly choice: 'accept' | 'decline' | 'cancel';
}

/** The command outlives the dialog, so a member who closes it while the outcome is unknown is still told. */
export function DecisionDialog({ gift, choice, onClose }: Decision & { onClose: () => void }): ReactNode {
  const { t } = useTranslation(['gifts', 'common']);
  const [busy, setBusy] = useState(false);
  const [fault, setFault] = useState<Failure | null>(null);
  const route = `gifts.${choice}` as const;

  function decide(): void {
    const command = createActor(commandMachine<unknown>(), {
      input: {
        send: (key) => api(route, { reference_id: gift.reference_id }, key),
        recoverOutcome: (key) => run('operation.recoverOutcome', { key }),
      },
    });
    let wasUnknown = false;
    command.subscribe((state) => {
      wasUnknown ||= state.hasTag('unknown');
      if (!state.output) return setFault(wasUnknown ? failure('outcome_unknown') : null);
      const reason = reasonOf(state.output);
      setBusy(false);
      setFault(reason);
      refreshQueries();
      if (reason && wasUnknown) toast(reason.error, 'danger');
      if (reason) return undefined;
      toast(giftRoutes[route].message);
      return onClose();
    });
    setBusy(true);
    command.start();
  }

  return (
    <Modal title={t(`deciding.${choice}`)} icon={<GiftBoxIcon />} onClose={onClose}>
      <p className="muted">
        {!gift.outgoing && `${t('from', { name: gift.from })}. `}
        {t(`effect.${choice}`)}
      </p>
      <GiftFacts gift={gift} />
      {fault && <IdentityNotice failure={fault} />}
      <div className="modal-actions">
        <Button text={t('common:close')} onClick={onClose} />
        <Button intent="primary" text={t(`deciding.${choice}`)} loading={busy} onClick={decide} />
      </div>
    </Modal>
  );
}
