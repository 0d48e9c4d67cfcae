import './updates.css';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCommands } from '#renderer/lib/commands.ts';
import { useTerminal } from '#renderer/lib/terminal.ts';
import { menuCommands } from '#shared/ipc/desktop.ts';
import { checkForUpdates, UpdateDialog } from './update-dialog.tsx';

/** For the status bar. It shows only when there is news, and never opens its dialog by itself. */
export function UpdateStatus(): ReactNode {
  const { t } = useTranslation('updates');
  const update = useTerminal((state) => state.update);
  const [open, setOpen] = useState(false);
  useCommands([
    {
      id: 'updates',
      title: menuCommands.updates.title,
      run() {
        checkForUpdates();
        setOpen(true);
      },
    },
  ]);

  function news(): string | undefined {
    switch (update.status) {
      case 'downloading':
        return t('status.downloading', { percent: update.percent });
      case 'ready':
      case 'installing':
        return t(`status.${update.status}`);
      case 'failed':
        // Being offline is no news.
        return update.failure.code === 'update_unreachable' ? undefined : t('status.failed');
      default:
        return undefined;
    }
  }

  const text = news();
  return (
    <>
      {text && (
        <button
          type="button"
          className="status-button status-update figure"
          data-status={update.status}
          onClick={() => setOpen(true)}
        >
          {text}
        </button>
      )}
      {open && <UpdateDialog onClose={() => setOpen(false)} />}
    </>
  );
}
