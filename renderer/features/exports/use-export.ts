import { useMutation } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { run } from '#renderer/lib/bridge.ts';
import { toast, toastFailure } from '#renderer/lib/toasts.tsx';
import type { OperationInput } from '#shared/ipc/operations.ts';

/** The outcome is told even if the member has gone to another page meanwhile. */
export function useExport(): (request: OperationInput<'exports.save'>) => void {
  const { t } = useTranslation('exports');
  return useMutation({
    mutationFn: (request: OperationInput<'exports.save'>) => run('exports.save', request),
    onSuccess(saved) {
      if (!saved) return;
      const { rows, fileName: file } = saved;
      toast(rows === null ? t('savedFile', { file }) : t('saved', { count: rows, file }));
    },
    onError: toastFailure,
  }).mutate;
}
