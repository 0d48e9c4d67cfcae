import { Button } from '@blueprintjs/core';
import { ImportIcon } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FailureBanner } from '#renderer/components/states.tsx';
import { run } from '#renderer/lib/bridge.ts';
import { failureOf } from '#renderer/lib/failures.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { toast } from '#renderer/lib/toasts.tsx';
import { factsOf, refreshCopies } from './use-copies.ts';

/** The button that restores a backup, and the cause of its last refusal, which stays long enough to be read. */
export function useRestore(): { button: ReactNode; refusal: ReactNode } {
  const { t } = useTranslation('copies');
  const language = useLanguage();
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => run('copies.restore', {}),
    async onSuccess(copy) {
      if (!copy) return;
      await refreshCopies();
      toast(copy.kind === 'current' ? t('restored', factsOf(copy, language)) : t('restoredBeside'));
    },
  });
  return {
    button: <Button icon={<ImportIcon />} text={t('restore')} loading={isPending} onClick={() => mutate()} />,
    refusal: <FailureBanner failure={error && failureOf(error)} />,
  };
}
