import { Button } from '@blueprintjs/core';
import { DocumentIcon } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { run } from '#renderer/lib/bridge.ts';
import { toast, toastFailure } from '#renderer/lib/toasts.tsx';

/** Saves the member's closing statement for a painting that was sold or lost. */
export function StatementButton({ paintingId, inRow }: { paintingId: string; inRow?: true }): ReactNode {
  const { t } = useTranslation('settlement');
  const save = useMutation({
    mutationFn: () => run('settlement.save', { painting_id: paintingId }),
    onSuccess(saved) {
      if (saved) toast(t('saved', { file: saved.fileName }));
    },
    onError: toastFailure,
  });
  return (
    <Button
      {...(inRow && { size: 'small', variant: 'minimal', title: t('save'), 'aria-label': t('save') })}
      icon={<DocumentIcon />}
      text={inRow ? undefined : t('save')}
      loading={save.isPending}
      onClick={() => save.mutate()}
    />
  );
}
