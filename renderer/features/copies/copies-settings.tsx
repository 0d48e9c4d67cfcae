import { Button } from '@blueprintjs/core';
import { FloppyDiskIcon } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '#renderer/components/layout.tsx';
import { FailureBanner, QueryBoundary } from '#renderer/components/states.tsx';
import { run } from '#renderer/lib/bridge.ts';
import { failureOf } from '#renderer/lib/failures.ts';
import { useTerminal } from '#renderer/lib/terminal.ts';
import { toast } from '#renderer/lib/toasts.tsx';
import { CopyList } from './copy-list.tsx';
import { useCopies } from './use-copies.ts';
import { useRestore } from './use-restore.tsx';

export function CopiesSettings(): ReactNode {
  const { t } = useTranslation('copies');
  const hasBooks = useTerminal(({ sync }) => sync.lastAt !== null);
  const restore = useRestore();
  const backUp = useMutation({
    mutationFn: () => run('copies.backUp', {}),
    onSuccess: (saved) => saved && toast(t('backedUp', { file: saved.fileName })),
  });
  return (
    <Panel title={t('settings')}>
      <p className="muted">{t('backupHint')}</p>
      <div className="copies-actions">
        {hasBooks && (
          <Button
            icon={<FloppyDiskIcon />}
            text={t('backUp')}
            loading={backUp.isPending}
            onClick={() => backUp.mutate()}
          />
        )}
        {restore.button}
      </div>
      <FailureBanner failure={backUp.error && failureOf(backUp.error)} />
      {restore.refusal}
      <QueryBoundary query={useCopies()}>{(copies) => <CopyList copies={copies} />}</QueryBoundary>
    </Panel>
  );
}
