import { Button } from '@blueprintjs/core';
import { LogOutIcon } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Modal } from '#renderer/components/modal.tsx';
import { askingToLogOut, signOut } from '#renderer/lib/log-out.ts';
import { useStore } from '#renderer/lib/store.ts';
import { useTerminal } from '#renderer/lib/terminal.ts';
import { PassphraseDialog, useNeedsPassphrase } from '../lock/index.ts';

/** Asks what is to become of the books. It belongs to the frame, so that it outlives the menu that opened it. */
export function LogOutDialog(): ReactNode {
  return useStore(askingToLogOut) && <Choices />;
}

function Choices(): ReactNode {
  const { t } = useTranslation('session');
  const needsPassphrase = useNeedsPassphrase();
  const secret = useTerminal((state) => state.secret) ?? (needsPassphrase ? 'passphrase' : 'nothing');
  const [choosing, setChoosing] = useState(false);
  const keep = (): void => signOut('keep');
  const cancel = (): void => askingToLogOut.set(false);
  if (choosing) return <PassphraseDialog onClose={cancel} onChosen={keep} />;
  return (
    <Modal title={t('logOut.title')} icon={<LogOutIcon />} onClose={cancel}>
      <p>{t(`logOut.ifKept.${secret}`)}</p>
      <p className="muted">{t('logOut.ifRemoved')}</p>
      <Button
        autoFocus
        intent="primary"
        text={t('logOut.keep')}
        onClick={needsPassphrase ? () => setChoosing(true) : keep}
      />
      <Button text={t('logOut.remove')} onClick={() => signOut('remove')} />
      <Button variant="minimal" text={t('logOut.cancel')} onClick={cancel} />
    </Modal>
  );
}
