import { Button, Checkbox } from '@blueprintjs/core';
import { ArchiveIcon } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Modal } from '#renderer/components/modal.tsx';
import { ChoosePassphrase, EnterSecret } from '#renderer/components/secret-forms.tsx';
import { Banner } from '#renderer/components/states.tsx';
import { run } from '#renderer/lib/bridge.ts';
import { toast } from '#renderer/lib/toasts.tsx';
import { SaveVerifierButton } from './save-verifier.tsx';

function SaveDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation('evidence');
  const [protect, setProtect] = useState(false);
  async function save(passphrase?: string): Promise<void> {
    const saved = await run('evidence.save', { passphrase });
    if (!saved) return;
    toast(t('saved', { file: saved.fileName }));
    if (saved.leftOut > 0) toast(t('leftOut', { number: saved.leftOut }), 'warning');
    if (!saved.upToDate) toast(t('behind'), 'warning');
    onClose();
  }
  return (
    <Modal title={t('save')} icon={<ArchiveIcon />} onClose={onClose}>
      <p>{t('holds')}</p>
      <Banner intent="warning">{t('personal')}</Banner>
      <Checkbox
        label={t('protect')}
        checked={protect}
        onChange={({ target }) => setProtect(target.checked)}
      />
      {protect ? (
        <>
          <p className="muted">{t('protectHint')}</p>
          <SaveVerifierButton />
          <ChoosePassphrase action={t('saveArchive')} onSubmit={save} onCancel={onClose} />
        </>
      ) : (
        <EnterSecret kind={null} action={t('saveArchive')} onSubmit={() => save()} onCancel={onClose} />
      )}
    </Modal>
  );
}

export function SaveEvidenceButton(): ReactNode {
  const { t } = useTranslation('evidence');
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={<ArchiveIcon />} text={t('save')} onClick={() => setOpen(true)} />
      {open && <SaveDialog onClose={() => setOpen(false)} />}
    </>
  );
}
