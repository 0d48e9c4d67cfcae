import { Button } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '#renderer/components/layout.tsx';
import { run } from '#renderer/lib/bridge.ts';
import { toast, toastFailure } from '#renderer/lib/toasts.tsx';

export function DataSection(): ReactNode {
  const { t } = useTranslation('profile');
  const save = useMutation({
    mutationFn: () => run('profile.saveData', {}),
    onSuccess: (saved) => saved && toast(saved.message),
    onError: (error) => toastFailure(error),
  });
  return (
    <Panel title={t('data.title')}>
      <div className="profile-row">
        <p className="muted">{t('data.lead')}</p>
        <Button text={t('data.save')} loading={save.isPending} onClick={() => save.mutate()} />
      </div>
    </Panel>
  );
}
