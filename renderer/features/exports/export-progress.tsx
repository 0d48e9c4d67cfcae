import './exports.css';
import { Button, ProgressBar } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { run } from '#renderer/lib/bridge.ts';
import { useTerminal } from '#renderer/lib/terminal.ts';
import { toastFailure } from '#renderer/lib/toasts.tsx';

/** Shows on every page while a file is being written. */
export function ExportProgress(): ReactNode {
  const { t } = useTranslation('exports');
  const progress = useTerminal((state) => state.export);
  const cancel = useMutation({ mutationFn: () => run('exports.cancel', {}), onError: toastFailure });
  if (!progress) return null;
  const { fileName, done, total } = progress;
  const title = t('saving', { file: fileName });
  return (
    <section className="export-progress" aria-label={t('menu')}>
      <p role="status" title={fileName}>
        {title}
      </p>
      <ProgressBar aria-label={title} stripes={!total} value={total ? done / total : undefined} />
      <span className="figure muted">{total === null ? t('preparing') : t('progress', { done, total })}</span>
      <Button size="small" text={t('cancel')} loading={cancel.isPending} onClick={() => cancel.mutate()} />
    </section>
  );
}
