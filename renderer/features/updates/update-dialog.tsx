import { Button, ProgressBar } from '@blueprintjs/core';
import { AutomaticUpdatesIcon } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Modal } from '#renderer/components/modal.tsx';
import { FailureBanner } from '#renderer/components/states.tsx';
import { run } from '#renderer/lib/bridge.ts';
import { failureOf } from '#renderer/lib/failures.ts';
import { formatDateTime } from '#renderer/lib/format.ts';
import { useLanguage, useTerminal } from '#renderer/lib/terminal.ts';
import { toastFailure } from '#renderer/lib/toasts.tsx';
import type { Release, UpdateState } from '#shared/ipc/updates.ts';

export function checkForUpdates(): void {
  run('updates.check', {}).catch(toastFailure);
}

export function UpdateDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation('updates');
  const version = useTerminal((state) => state.version);
  const update = useTerminal((state) => state.update);
  const install = useMutation({ mutationFn: () => run('updates.install', {}) });
  const { status } = update;
  const offered = status === 'ready' || status === 'installing';
  return (
    <Modal title={t('title')} icon={<AutomaticUpdatesIcon />} onClose={onClose}>
      <p className="muted">{t('installed', { version })}</p>
      <Standing update={update} />
      {'release' in update && <Notes release={update.release} />}
      {status === 'ready' && install.error && <FailureBanner failure={failureOf(install.error)} />}
      <div className="modal-actions">
        <Button text={t(status === 'ready' ? 'later' : 'close')} autoFocus onClick={onClose} />
        {(status === 'current' || status === 'failed') && (
          <Button text={t('check')} onClick={checkForUpdates} />
        )}
        {offered && (
          <Button
            intent="primary"
            text={t('restart')}
            loading={install.isPending || status === 'installing'}
            onClick={() => install.mutate()}
          />
        )}
      </div>
    </Modal>
  );
}

function Standing({ update }: { update: UpdateState }): ReactNode {
  const { t } = useTranslation('updates');
  const language = useLanguage();
  switch (update.status) {
    case 'failed':
      return <FailureBanner failure={update.failure} />;
    case 'idle':
    case 'checking':
      return <Progress text={t('checking')} />;
    case 'downloading': {
      const { percent, release } = update;
      return (
        <Progress text={t('downloading', { version: release.version, percent })} value={percent / 100} />
      );
    }
    case 'ready':
    case 'installing':
      return <p role="status">{t(update.status, { version: update.release.version })}</p>;
    case 'current':
      return <p role="status">{t('current', { time: formatDateTime(update.checkedAt, language) })}</p>;
    case 'manual':
    case 'noFeed':
      return <p role="status">{t(update.status)}</p>;
  }
}

function Progress({ text, value }: { text: string; value?: number }): ReactNode {
  return (
    <>
      <p className="update-progress">{text}</p>
      <ProgressBar aria-label={text} stripes={value === undefined} value={value} />
    </>
  );
}

function Notes({ release }: { release: Release }): ReactNode {
  const { t } = useTranslation('updates');
  const notes = release.notes[useLanguage()];
  const title = t('notes', { version: release.version });
  return (
    notes && (
      <section className="update-notes" aria-label={title} tabIndex={0}>
        <h3>{title}</h3>
        <p>{notes}</p>
      </section>
    )
  );
}
