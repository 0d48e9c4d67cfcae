import { Button } from '@blueprintjs/core';
import { LogOutIcon } from '@blueprintjs/icons';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { Modal } from '#renderer/components/modal.tsx';
import { run } from '#renderer/lib/bridge.ts';
import { refreshQueries } from '#renderer/lib/queries.ts';
import { sessionPause } from '#renderer/lib/session.ts';
import { createStore, useStore } from '#renderer/lib/store.ts';
import { useMember } from '#renderer/lib/terminal.ts';
import { toast, toastFailure } from '#renderer/lib/toasts.tsx';

const asking = createStore(false);

function useSignOut(): (copy: 'keep' | 'remove') => void {
  const navigate = useNavigate();
  async function signOut(copy: 'keep' | 'remove'): Promise<void> {
    const from = location.hash;
    asking.set(false);
    toast((await run('session.signOut', { copy }).finally(refreshQueries)).message);
    await sessionPause();
    // A guard, or the visitor, may have led on in the meantime.
    if (location.hash === from) await navigate('/login', { replace: true });
  }
  return (copy) => void signOut(copy).catch(toastFailure);
}

/** A member whose address is not verified has no books to be asked about. */
export function useLogOut(): () => void {
  const signOut = useSignOut();
  const verified = useMember()?.iev === 1;
  return () => (verified ? asking.set(true) : signOut('keep'));
}

/** Asks what is to become of the books. It belongs to the frame, so that it outlives the menu that opened it. */
export function LogOutDialog(): ReactNode {
  const { t } = useTranslation('session');
  const signOut = useSignOut();
  const memberId = useMember()?._id;
  useEffect(() => asking.set(false), [memberId]);
  if (!useStore(asking)) return null;
  const cancel = (): void => asking.set(false);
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
