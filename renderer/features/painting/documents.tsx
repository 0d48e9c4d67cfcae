import { Button } from '@blueprintjs/core';
import { DocumentIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Chapter } from '#renderer/components/chapter.tsx';
import { run } from '#renderer/lib/bridge.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { toastFailure } from '#renderer/lib/toasts.tsx';
import { documentKinds, type PaintingDetail } from '#shared/contract/catalogue.ts';

/** The five documents in the current language. One that the operator has not supplied stays listed, and says so. */
export function Documents({ painting }: { painting: PaintingDetail }): ReactNode {
  const { t } = useTranslation('painting');
  const language = useLanguage();
  return (
    <Chapter title={t('documents.title')}>
      <ul className="painting-documents plain-list">
        {documentKinds.map((kind) => {
          const path = painting[`${kind}_${language}`];
          const label = t(`documents.${kind}`);
          const name = `${painting.symbol} - ${label}`;
          return (
            <li key={kind}>
              <Button
                fill
                variant="minimal"
                alignText="start"
                icon={<DocumentIcon />}
                text={label}
                endIcon={<small className="muted">{path ? 'PDF' : t('documents.missing')}</small>}
                disabled={!path}
                onClick={() => path && void run('files.open', { path, name }).catch(toastFailure)}
              />
            </li>
          );
        })}
      </ul>
    </Chapter>
  );
}
