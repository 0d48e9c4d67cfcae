import './lock.css';
import { Button } from '@blueprintjs/core';
import { LockIcon } from '@blueprintjs/icons';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ChoosePassphrase, EnterSecret } from '#renderer/components/secret-forms.tsx';
import { run } from '#renderer/lib/bridge.ts';
import { useTerminal } from '#renderer/lib/terminal.ts';
import { toastFailure } from '#renderer/lib/toasts.tsx';

/** Takes the place of the whole window. */
export function LockScreen(): ReactNode {
  const { t } = useTranslation('lock');
  const reason = useTerminal(({ lock }) => lock ?? 'locked');
  const kind = useTerminal(({ secret }) => secret);
  const choosing = reason === 'choosing';
  const open = (secret: string): Promise<null> => run('lock.open', { secret });
  useEffect(() => {
    document.title = 'Cimaise';
  }, []);
  return (
    <main className="lock-screen stack">
      <span className="state-icon">
        <LockIcon />
      </span>
      <h1 className="serif">{t(`${reason}.title`)}</h1>
      <p className="muted">{t(kind || choosing ? `${reason}.lead` : 'noSecret')}</p>
      {choosing ? (
        <ChoosePassphrase action={t('save')} onSubmit={open} />
      ) : (
        <EnterSecret kind={kind} action={t('unlock')} onSubmit={open} />
      )}
      {(kind || choosing) && (
        <Button
          variant="minimal"
          text={t(`${reason}.giveUp`)}
          onClick={() => void run('lock.giveUp', {}).catch(toastFailure)}
        />
      )}
    </main>
  );
}
