import './row-state.css';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { statuses, warningOn } from '#shared/books/transactions.ts';
import type { ActivityRow } from '#shared/contract/books.ts';
import { labelIn } from '#shared/contract/growth.ts';
import { useLanguage } from '../lib/terminal.ts';

/** What a member must know of a row beyond its label. An ordinary completed one shows `children`. */
export function RowState({ row, children }: { row: ActivityRow; children?: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const language = useLanguage();
  const warning = warningOn(row);
  if (warning)
    return (
      <span className="row-warning" title={t('newer.needed')}>
        {warning[language]}
      </span>
    );
  return row.status === 'COMPLETED' ? children : labelIn(statuses, row.status)[language];
}
