import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { Amount } from '#renderer/components/figures.tsx';
import { Panel } from '#renderer/components/layout.tsx';
import { FailureBanner } from '#renderer/components/states.tsx';
import { WorkLabel } from '#renderer/components/work-label.tsx';
import { failureOf } from '#renderer/lib/failures.ts';
import { formatDate } from '#renderer/lib/format.ts';
import { useBooks } from '#renderer/lib/queries.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';

const SHOWN = 6;

/** The fills and dividends after row `after`. On a first visit, the latest ones. */
export function News({ after }: { after: number | undefined }): ReactNode {
  const { t } = useTranslation(['today', 'common']);
  const language = useLanguage();
  const page = { offset: 0, limit: SHOWN + 1, byOrder: true };
  const queries = [
    useBooks('books.history', { tab: 'PURCHASE', ...page }),
    useBooks('books.history', { tab: 'SALE', ...page }),
    useBooks('books.history', { tab: 'DIVIDEND', ...page }),
  ];
  const rows = queries
    .flatMap(({ data }) => data?.rows ?? [])
    .filter(({ seq }) => seq > (after ?? 0))
    .toSorted((a, b) => b.seq - a.seq);
  const error = queries.find((query) => query.error)?.error;
  return (
    <Panel
      title={t(after === undefined ? 'news.latest' : 'news.title')}
      aside={rows.length > SHOWN && <Link to="/user/finance">{t('news.more')}</Link>}
      flush
    >
      <FailureBanner failure={error && failureOf(error)} />
      {rows.length === 0 ? (
        !error && (
          <p className="today-note muted">
            {t(queries.every(({ data }) => data) ? 'news.none' : 'common:loading')}
          </p>
        )
      ) : (
        <ul className="today-list plain-list">
          {rows.slice(0, SHOWN).map((row) => (
            <li key={row.seq}>
              {row.painting ? <WorkLabel work={row.painting} /> : <p>{row.reference_id}</p>}
              <p className="today-figures today-fill">
                <Amount own value={row.total_amount} />
                <small>
                  {row.label[language]} · {formatDate(row.t, language)}
                </small>
              </p>
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}
