import { Button } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { run } from '#renderer/lib/bridge.ts';
import { toast, toastFailure } from '#renderer/lib/toasts.tsx';

export function SaveVerifierButton(): ReactNode {
  const { t } = useTranslation('evidence');
  const save = useMutation({
    mutationFn: () => run('evidence.saveVerifier', {}),
    onSuccess(saved) {
      if (saved) toast(t('verifierSaved', { file: saved.fileName }));
    },
    onError: toastFailure,
  });
  return <Button text={t('saveVerifier')} loading={save.isPending} onClick={() => save.mutate()} />;
}
