import type { ReactNode } from 'react';
import { statuses, warningOn } from '#shared/books/transactions.ts';
import type { ActivityRow } from '#shared/contract/books.ts';
import { labelIn } from '#shared/contract/growth.ts';
import { useLanguage } from '../lib/terminal.ts';

/** What a member must know of a row beyond its label. An ordinary completed one shows `children`. */
export function RowState({ row, children }: { row: ActivityRow; children?: ReactNode }): ReactNode {
  const language = useLanguage();
  const warning = warningOn(row);
  if (warning) return <span style={{ color: 'var(--warning)' }}>{warning[language]}</span>;
  return row.status === 'COMPLETED' ? children : labelIn(statuses, row.status)[language];
}
