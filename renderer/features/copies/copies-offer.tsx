import { Button } from '@blueprintjs/core';
import { BookIcon } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '#renderer/components/layout.tsx';
import { Modal } from '#renderer/components/modal.tsx';
import { QueryBoundary } from '#renderer/components/states.tsx';
import { useOffline } from '#renderer/lib/terminal.ts';
import { CopyList } from './copy-list.tsx';
import { useCopies } from './use-copies.ts';
import { useRestore } from './use-restore.tsx';

/** While the marketplace cannot be reached, the copies come before a sign-in that cannot work. */
export function CopiesOffer(): ReactNode {
  const { t } = useTranslation('copies');
  const unreachable = useOffline();
  const copies = useCopies().data ?? [];
  if (!unreachable || copies.length === 0) return null;
  return (
    <div className="copies-offer">
      <Panel title={t('title')}>
        <p className="muted">{t('unreachable')}</p>
        <CopyList copies={copies} />
      </Panel>
    </div>
  );
}

/** Leads to the copies and to restoring a backup, whatever the state of the marketplace. */
export function CopiesButton(): ReactNode {
  const { t } = useTranslation('copies');
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="minimal" icon={<BookIcon />} text={t('settings')} onClick={() => setOpen(true)} />
      {open && <CopiesDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function CopiesDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation(['copies', 'common']);
  const restore = useRestore();
  return (
    <Modal title={t('title')} icon={<BookIcon />} onClose={onClose}>
      <QueryBoundary query={useCopies()}>
        {(copies) => (
          <>
            <p className="muted">{t(copies.length > 0 ? 'lead' : 'none')}</p>
            <CopyList copies={copies} />
          </>
        )}
      </QueryBoundary>
      {restore.refusal}
      <div className="modal-actions">
        {restore.button}
        <Button autoFocus text={t('common:close')} onClick={onClose} />
      </div>
    </Modal>
  );
}
