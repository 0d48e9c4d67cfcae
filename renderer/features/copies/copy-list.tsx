import './copies.css';
import { Button, Tag } from '@blueprintjs/core';
import { LockIcon, TrashIcon } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { Modal } from '#renderer/components/modal.tsx';
import { EnterSecret } from '#renderer/components/secret-forms.tsx';
import { FailureBanner } from '#renderer/components/states.tsx';
import { run } from '#renderer/lib/bridge.ts';
import { COPY_HOME_PATH, useOpenCopy } from '#renderer/lib/copy.ts';
import { failureOf } from '#renderer/lib/failures.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { toast, toastFailure } from '#renderer/lib/toasts.tsx';
import type { LocalCopy } from '#shared/ipc/copies.ts';
import { factsOf, refreshCopies } from './use-copies.ts';

export function CopyList({ copies }: { copies: readonly LocalCopy[] }): ReactNode {
  const { t } = useTranslation('copies');
  if (copies.length === 0) return null;
  return (
    <ul className="copies" aria-label={t('title')}>
      {copies.map((copy) => (
        <Copy key={copy.id} copy={copy} />
      ))}
    </ul>
  );
}

function Copy({ copy }: { copy: LocalCopy }): ReactNode {
  const { t } = useTranslation('copies');
  const navigate = useNavigate();
  const facts = factsOf(copy, useLanguage());
  const isOpen = useOpenCopy()?.id === copy.id;
  const [removing, setRemoving] = useState(false);
  const [asking, setAsking] = useState(false);
  async function openWith(secret: string): Promise<void> {
    await run('copies.open', { id: copy.id, secret });
    await navigate(COPY_HOME_PATH);
  }
  const open = useMutation({ mutationFn: openWith, onError: refreshCopies });
  const stopAsking = (): void => setAsking(false);
  return (
    <li>
      <div className="copy-facts">
        <strong>
          {facts.name} {copy.kind !== 'current' && <Tag minimal>{t(`kinds.${copy.kind}`)}</Tag>}
        </strong>
        <small>
          {copy.marketplace} · {copy.origin?.replace(/^https:\/\//, '') ?? t('practice')}
        </small>
        <small>{t('synced', facts)}</small>
      </div>
      <Button
        text={t('open')}
        aria-label={t('openOne', facts)}
        disabled={isOpen}
        loading={open.isPending}
        onClick={() => (copy.secret ? setAsking(true) : open.mutate(''))}
      />
      <Button
        variant="minimal"
        icon={<TrashIcon />}
        aria-label={t('removeOne', facts)}
        title={t('removal.confirm')}
        onClick={() => setRemoving(true)}
      />
      <FailureBanner failure={open.error && failureOf(open.error)} />
      {asking && (
        <Modal title={t('unlock.title')} icon={<LockIcon />} onClose={stopAsking}>
          <p>{t('unlock.body', facts)}</p>
          <EnterSecret kind={copy.secret} action={t('open')} onSubmit={openWith} onCancel={stopAsking} />
        </Modal>
      )}
      {removing && <Removal copy={copy} onClose={() => setRemoving(false)} />}
    </li>
  );
}

function Removal({ copy, onClose }: { copy: LocalCopy; onClose: () => void }): ReactNode {
  const { t } = useTranslation('copies');
  const language = useLanguage();
  const remove = useMutation({
    mutationFn: () => run('copies.remove', { id: copy.id }),
    onSuccess: () => toast(t('removal.done')),
    onError: toastFailure,
    onSettled: () => refreshCopies().then(onClose),
  });
  return (
    <Modal title={t('removal.title')} icon={<TrashIcon />} onClose={onClose}>
      <p>{t('removal.body', factsOf(copy, language))}</p>
      <div className="modal-actions">
        <Button autoFocus text={t('removal.cancel')} onClick={onClose} />
        <Button
          intent="danger"
          text={t('removal.confirm')}
          loading={remove.isPending}
          onClick={() => remove.mutate()}
        />
      </div>
    </Modal>
  );
}
