import { Button } from '@blueprintjs/core';
import { ImportIcon } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Modal } from '#renderer/components/modal.tsx';
import { EnterSecret } from '#renderer/components/secret-forms.tsx';
import { FailureBanner } from '#renderer/components/states.tsx';
import { run } from '#renderer/lib/bridge.ts';
import { failureOf } from '#renderer/lib/failures.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { toast } from '#renderer/lib/toasts.tsx';
import { factsOf, refreshCopies } from './use-copies.ts';

/** The button that restores a backup, and what its last try calls for: a passphrase, or the cause of a refusal. */
export function useRestore(): { button: ReactNode; refusal: ReactNode } {
  const { t } = useTranslation('copies');
  const language = useLanguage();
  async function restore(passphrase?: string): Promise<void> {
    const copy = await run('copies.restore', { passphrase });
    if (!copy) return;
    await refreshCopies();
    toast(copy.kind === 'current' ? t('restored', factsOf(copy, language)) : t('restoredBeside'));
  }
  const { mutate, reset, isPending, error } = useMutation({ mutationFn: () => restore() });
  const failure = error && failureOf(error);
  return {
    button: <Button icon={<ImportIcon />} text={t('restore')} loading={isPending} onClick={() => mutate()} />,
    refusal:
      failure?.code === 'backup_encrypted' ? (
        <Modal title={t('restoring.title')} icon={<ImportIcon />} onClose={reset}>
          <p>{failure.error[language]}</p>
          <EnterSecret
            kind="passphrase"
            action={t('restoring.confirm')}
            onSubmit={(typed) => restore(typed).then(reset)}
            onCancel={reset}
          />
        </Modal>
      ) : (
        <FailureBanner failure={failure} />
      ),
  };
}
