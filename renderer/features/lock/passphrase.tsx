import './lock.css';
import { Button } from '@blueprintjs/core';
import { KeyIcon } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Modal } from '#renderer/components/modal.tsx';
import { ChoosePassphrase } from '#renderer/components/secret-forms.tsx';
import { Banner } from '#renderer/components/states.tsx';
import { run } from '#renderer/lib/bridge.ts';
import { useTerminal } from '#renderer/lib/terminal.ts';
import { toast } from '#renderer/lib/toasts.tsx';
import { isPractice } from '#shared/ipc/is-practice.ts';

/** The member has books about real money, and nothing that they could type opens them. */
export function useNeedsPassphrase(): boolean {
  return useTerminal(
    (state) => state.member?.iev === 1 && !state.copy && !state.secret && !isPractice(state),
  );
}

export function PassphraseDialog({
  onClose,
  onChosen,
}: {
  onClose: () => void;
  onChosen?: () => void;
}): ReactNode {
  const { t } = useTranslation('lock');
  const [replacing] = useState(useTerminal(({ secret }) => secret !== null));
  async function save(passphrase: string, current: string): Promise<void> {
    await run('lock.setPassphrase', { passphrase, current });
    toast(t('saved'));
    onClose();
    onChosen?.();
  }
  return (
    <Modal title={t(replacing ? 'change' : 'choose')} icon={<KeyIcon />} onClose={onClose}>
      <p>{t('purpose')}</p>
      <ChoosePassphrase replacing={replacing} action={t('save')} onSubmit={save} onCancel={onClose} />
    </Modal>
  );
}

export function PassphraseButton({ small = false }: { small?: boolean }): ReactNode {
  const { t } = useTranslation('lock');
  const [open, setOpen] = useState(false);
  const hasOne = useTerminal(({ secret }) => secret !== null);
  return (
    <>
      <Button
        className="passphrase-button"
        size={small ? 'small' : 'medium'}
        text={t(hasOne ? 'change' : 'choose')}
        onClick={() => setOpen(true)}
      />
      {open && <PassphraseDialog onClose={() => setOpen(false)} />}
    </>
  );
}

export function PassphraseBanner(): ReactNode {
  const { t } = useTranslation('lock');
  return (
    useNeedsPassphrase() && (
      <Banner intent="warning" icon={<KeyIcon />} action={<PassphraseButton small />}>
        {t('unprotected')}
      </Banner>
    )
  );
}
