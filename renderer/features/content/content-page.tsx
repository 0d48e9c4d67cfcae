import './content-page.css';
import { DocumentIcon } from '@blueprintjs/icons';
import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PageHeader } from '#renderer/components/layout.tsx';
import { QueryBoundary, StateMessage } from '#renderer/components/states.tsx';
import { useApi } from '#renderer/lib/queries.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import type { PageName } from '#shared/content-names.ts';
import { splitTitle } from './outline.ts';
import { Prose } from './prose.tsx';
import { markdownOf, Published } from './published.tsx';
import { Reference } from './reference.tsx';

export function ContentPage({ name }: { name: PageName }): ReactNode {
  const { t } = useTranslation('content');
  const language = useLanguage();
  const query = useApi('content.page', { type: name });
  const markdown = query.data && markdownOf(query.data.data, language);
  const { title, body } = useMemo(() => splitTitle(markdown ?? ''), [markdown]);
  const unpublished = (
    <StateMessage icon={<DocumentIcon />} title={t('unpublished')}>
      {t('unpublishedWhy')}
    </StateMessage>
  );
  return (
    <article className="content-page stack">
      <PageHeader title={title || t(name)} />
      <QueryBoundary query={query} empty={() => !markdown && unpublished}>
        {({ data: content }) => (
          <Published content={content}>
            {name === 'faqs' || name === 'lexique' ? (
              <Reference kind={name} markdown={body} />
            ) : (
              <Prose>{body}</Prose>
            )}
          </Published>
        )}
      </QueryBoundary>
      {name === 'about' && (
        <p className="content-credit muted">
          {t('credit')}{' '}
          <a href="https://www.tradingview.com/" target="_blank" rel="noreferrer">
            tradingview.com
          </a>
        </p>
      )}
    </article>
  );
}
