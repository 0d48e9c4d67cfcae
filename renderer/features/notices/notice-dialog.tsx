import { Button } from '@blueprintjs/core';
import { EnvelopeIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Modal } from '#renderer/components/modal.tsx';
import type { Notice } from '#shared/contract/notices.ts';
import { NoticeList } from './notice-list.tsx';

/** Some notices of one work, the first of them open. */
export function NoticeDialog({
  notices,
  onClose,
}: {
  notices: readonly Notice[];
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('notices');
  return (
    <Modal title={t('title')} icon={<EnvelopeIcon />} onClose={onClose}>
      <div className="dialog-notices">
        <NoticeList notices={notices} open={notices[0]?.id} />
      </div>
      <div className="modal-actions">
        <Button text={t('close')} onClick={onClose} />
      </div>
    </Modal>
  );
}
