import { Button } from '@blueprintjs/core';
import { LockIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Banner, StateMessage } from '#renderer/components/states.tsx';
import { run } from '#renderer/lib/bridge.ts';
import { useOpenCopy } from '#renderer/lib/copy.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { toastFailure } from '#renderer/lib/toasts.tsx';
import { factsOf } from './use-copies.ts';

/** The page's guard then leads on. */
export function closeCopy(): void {
  run('copies.close', {}).catch(toastFailure);
}

export function CopyBanner(): ReactNode {
  const { t } = useTranslation('copies');
  const language = useLanguage();
  const copy = useOpenCopy();
  if (!copy) return null;
  return (
    <Banner
      intent="warning"
      icon={<LockIcon />}
      action={<Button size="small" className="copy-close" text={t('close')} onClick={closeCopy} />}
    >
      {t('banner', factsOf(copy, language))} {copy.kind === 'set-aside' && t('bannerSetAside')}
    </Banner>
  );
}

/** Stands in for a page that a copy cannot show. */
export function NeedsMarketplace(): ReactNode {
  const { t } = useTranslation('copies');
  return (
    <StateMessage icon={<LockIcon />} title={t('needs.title')}>
      {t('needs.body')}
    </StateMessage>
  );
}
