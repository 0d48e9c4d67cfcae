import { Button } from '@blueprintjs/core';
import { FloppyDiskIcon } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '#renderer/components/layout.tsx';
import { Modal } from '#renderer/components/modal.tsx';
import { ChoosePassphrase } from '#renderer/components/secret-forms.tsx';
import { QueryBoundary } from '#renderer/components/states.tsx';
import { run } from '#renderer/lib/bridge.ts';
import { useTerminal } from '#renderer/lib/terminal.ts';
import { toast } from '#renderer/lib/toasts.tsx';
import { SaveEvidenceButton } from '../evidence/index.ts';
import { CopyList } from './copy-list.tsx';
import { useCopies } from './use-copies.ts';
import { useRestore } from './use-restore.tsx';

export function CopiesSettings(): ReactNode {
  const { t } = useTranslation('copies');
  const hasBooks = useTerminal(({ sync }) => sync.lastAt !== null);
  const restore = useRestore();
  const [backingUp, setBackingUp] = useState(false);
  return (
    <Panel title={t('settings')}>
      <p className="muted">{t('backupHint')}</p>
      <div className="copies-actions">
        {hasBooks && (
          <Button icon={<FloppyDiskIcon />} text={t('backUp')} onClick={() => setBackingUp(true)} />
        )}
        {hasBooks && <SaveEvidenceButton />}
        {restore.button}
      </div>
      {backingUp && <BackupDialog onClose={() => setBackingUp(false)} />}
      {restore.refusal}
      <QueryBoundary query={useCopies()}>{(copies) => <CopyList copies={copies} />}</QueryBoundary>
    </Panel>
  );
}

function BackupDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation('copies');
  async function backUp(passphrase: string): Promise<void> {
    const saved = await run('copies.backUp', { passphrase });
    if (!saved) return;
    toast(t('backedUp', { file: saved.fileName }));
    onClose();
  }
  return (
    <Modal title={t('backup.title')} icon={<FloppyDiskIcon />} onClose={onClose}>
      <p>{t('backup.body')}</p>
      <ChoosePassphrase action={t('backup.save')} onSubmit={backUp} onCancel={onClose} />
    </Modal>
  );
}
