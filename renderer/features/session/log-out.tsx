import { Button } from '@blueprintjs/core';
import { LogOutIcon } from '@blueprintjs/icons';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Modal } from '#renderer/components/modal.tsx';
import { askingToLogOut, useSignOut } from '#renderer/lib/log-out.ts';
import { useStore } from '#renderer/lib/store.ts';
import { useMember } from '#renderer/lib/terminal.ts';

/** Asks what is to become of the books. It belongs to the frame, so that it outlives the menu that opened it. */
export function LogOutDialog(): ReactNode {
  const { t } = useTranslation('session');
  const signOut = useSignOut();
  const memberId = useMember()?._id;
  useEffect(() => askingToLogOut.set(false), [memberId]);
  if (!useStore(askingToLogOut)) return null;
  const cancel = (): void => askingToLogOut.set(false);
  return (
    <Modal title={t('logOut.title')} icon={<LogOutIcon />} onClose={cancel}>
      <p>{t('logOut.ifKept')}</p>
      <p className="muted">{t('logOut.ifRemoved')}</p>
      <Button autoFocus intent="primary" text={t('logOut.keep')} onClick={() => signOut('keep')} />
      <Button text={t('logOut.remove')} onClick={() => signOut('remove')} />
      <Button variant="minimal" text={t('logOut.cancel')} onClick={cancel} />
    </Modal>
  );
}
