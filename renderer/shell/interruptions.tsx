import './interruptions.css';
import { Button } from '@blueprintjs/core';
import { ErrorIcon, OfflineIcon, UpdatedIcon } from '@blueprintjs/icons';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PracticeProgress } from '#shared/contract/practice-process.ts';
import { menuCommands } from '#shared/ipc/desktop.ts';
import { reconnect, StateMessage } from '../components/states.tsx';
import { CopiesButton, CopiesOffer } from '../features/copies/index.ts';
import { MarketplaceForm } from '../features/settings/index.ts';
import { runCommand } from '../lib/commands.ts';
import { useLanguage, useTerminal } from '../lib/terminal.ts';
import { Logo } from './logo.tsx';

/** Fills the window until there is a marketplace to show. */
export function Launch(): ReactNode {
  const { t } = useTranslation(['shell', 'common', 'settings']);
  const language = useLanguage();
  const { connection, origin } = useTerminal((state) => state);
  const [choosing, setChoosing] = useState(false);
  const stranded = connection.status === 'failed' || connection.status === 'offline';
  useEffect(
    () =>
      window.cimaise.on(
        'command',
        (command) => 'id' in command && command.id === 'settings' && setChoosing(true),
      ),
    [],
  );
  return (
    <main className="launch">
      <Logo size={56} />
      <h1 className="serif">Cimaise</h1>
      {stranded ? (
        <StateMessage
          icon={<OfflineIcon />}
          title={t(`launch.${connection.status}`)}
          action={<Button intent="primary" text={t('common:retry')} onClick={reconnect} />}
        >
          {connection.status === 'failed' ? connection.reason[language] : origin}
        </StateMessage>
      ) : (
        <Progress progress={connection.status === 'connecting' ? connection.progress : null} />
      )}
      <CopiesOffer />
      {stranded && <CopiesButton />}
      {choosing ? (
        <MarketplaceForm />
      ) : (
        stranded && (
          <Button
            variant="minimal"
            text={t('settings:marketplace.change')}
            onClick={() => setChoosing(true)}
          />
        )
      )}
    </main>
  );
}

function Progress({ progress }: { progress: PracticeProgress | null }): ReactNode {
  const { t } = useTranslation('shell');
  const step = t(`launch.${progress?.step ?? 'connecting'}`);
  return (
    <>
      <progress aria-label={step} value={progress?.done ?? 0} max={progress?.total ?? 1} />
      <p role="status">{step}</p>
      <p className="muted">{progress ? t('launch.once') : '\u00a0'}</p>
    </>
  );
}

/** Stands in for every page that has figures, once the marketplace no longer serves this version. */
export function TooOld({ reason }: { reason: string }): ReactNode {
  const { t } = useTranslation('shell');
  const check = menuCommands.updates.title[useLanguage()];
  return (
    <StateMessage
      icon={<UpdatedIcon />}
      title={t('tooOld')}
      action={<Button intent="primary" text={check} onClick={() => runCommand('updates')} />}
    >
      {reason}
    </StateMessage>
  );
}

/** The router's error boundary. React logs the error itself. */
export function Crash(): ReactNode {
  const { t } = useTranslation('shell');
  return (
    <StateMessage
      icon={<ErrorIcon />}
      title={t('crash.title')}
      action={<Button text={t('crash.reload')} onClick={() => location.reload()} />}
    >
      {t('crash.body')}
    </StateMessage>
  );
}
