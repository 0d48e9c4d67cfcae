import './identity.css';
import { Button } from '@blueprintjs/core';
import { IdNumberIcon } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Modal } from '#renderer/components/modal.tsx';
import { api, run } from '#renderer/lib/bridge.ts';
import { refreshQueries } from '#renderer/lib/queries.ts';
import { useLanguage, useOffline, useTerminal } from '#renderer/lib/terminal.ts';
import { toastFailure } from '#renderer/lib/toasts.tsx';
import type { IdentityStatus, PracticeOutcome } from '#shared/contract/identity.ts';
import { isPractice } from '#shared/ipc/is-practice.ts';

interface Props {
  readonly status: IdentityStatus;
}

/** Where an unverified member's check stands, or how to get one, in a sentence. */
export function CheckProgress({ status: { online, check } }: Props): ReactNode {
  const { t } = useTranslation('identity');
  const language = useLanguage();
  const practice = useTerminal(isPractice);
  if (!online) return t('inPerson');
  if (check?.reason) return t('failed', { reason: check.reason[language] });
  if (check?.state === 'PROCESSING') return t('processing');
  if (practice) return null;
  return t(check?.state === 'OPEN' ? 'open' : 'online');
}

export function CheckButton({ status: { online, check } }: Props): ReactNode {
  const { t } = useTranslation('identity');
  const practice = useTerminal(isPractice);
  const offline = useOffline();
  const [simulating, setSimulating] = useState(false);
  const opening = useMutation({
    mutationFn: () => run('identity.open', {}),
    onError: (error) => toastFailure(error),
    onSettled: refreshQueries,
  });
  if (!online || check?.state === 'PROCESSING') return null;
  return (
    <>
      <Button
        intent="primary"
        size="small"
        text={t(check?.reason ? 'retry' : check?.state === 'OPEN' ? 'resume' : 'start')}
        disabled={offline}
        loading={opening.isPending}
        onClick={() => (practice ? setSimulating(true) : opening.mutate())}
      />
      {simulating && <Simulation onClose={() => setSimulating(false)} />}
    </>
  );
}

const outcomes: readonly PracticeOutcome[] = ['pass', 'stall', 'fail', 'cancel'];

function Simulation({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation('identity');
  const { mutate, isPending } = useMutation({
    mutationFn: (outcome: PracticeOutcome) => api('identity.simulate', { outcome }),
    onError: (error) => toastFailure(error),
    onSuccess() {
      refreshQueries();
      onClose();
    },
  });
  return (
    <Modal title={t('practice.title')} icon={<IdNumberIcon />} onClose={onClose}>
      <p className="muted">{t('practice.lead')}</p>
      <div className="identity-outcomes">
        {outcomes.map((outcome) => (
          <Button
            key={outcome}
            intent={outcome === 'pass' ? 'primary' : 'none'}
            text={t(`practice.${outcome}`)}
            disabled={isPending}
            onClick={() => mutate(outcome)}
          />
        ))}
      </div>
    </Modal>
  );
}
