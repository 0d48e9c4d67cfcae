import { ProgressBar } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SyncProgress } from '#shared/ipc/state.ts';
import { formatCount } from '#shared/money/format.ts';
import { useLanguage } from '../lib/terminal.ts';

export function SyncCount({ progress: { step, done, total } }: { progress: SyncProgress }): ReactNode {
  const { t } = useTranslation();
  const language = useLanguage();
  return t(`sync.${step}`, { done: formatCount(done, language), total: formatCount(total, language) });
}

/** Stands in for a page of the books until they have been copied once. */
export function FirstSync({ progress }: { progress: SyncProgress }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="state state-sync">
      <p className="state-title serif">{t('sync.title')}</p>
      <ProgressBar
        aria-label={t('sync.title')}
        intent="primary"
        stripes={false}
        value={progress.done / progress.total}
      />
      <p className="figure">
        <SyncCount progress={progress} />
      </p>
      <p className="muted">{t('sync.once')}</p>
    </div>
  );
}
