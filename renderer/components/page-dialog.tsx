import { Button, Dialog } from '@blueprintjs/core';
import { createContext, createElement, use, useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Page } from '../lib/feature.ts';
import { useLanguage } from '../lib/terminal.ts';
import { toastFailure } from '../lib/toasts.tsx';

export const PagesContext = createContext<readonly Page[]>([]);

/** Shows another page over this one, so that a half-filled form stays as it is. */
export function PageDialog({ path, onClose }: { path: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const language = useLanguage();
  const page = use(PagesContext).find((each) => each.path === path);
  const [content, setContent] = useState<ReactNode>(null);
  const id = `page-dialog${path}`;
  useEffect(() => {
    page?.load().then((component) => setContent(createElement(component)), toastFailure);
  }, [page]);
  return (
    <Dialog isOpen className="page-dialog" aria-labelledby={id} onClose={onClose}>
      <section id={id} className="stack" tabIndex={0} aria-label={page?.title[language]}>
        {content ?? t(page ? 'loading' : 'failed')}
      </section>
      <div className="modal-actions">
        <Button text={t('close')} onClick={onClose} />
      </div>
    </Dialog>
  );
}
