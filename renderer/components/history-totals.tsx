import './history-totals.css';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { HistoryTab } from '#shared/contract/books.ts';
import type { HistoryList, HistoryTotals } from '#shared/ipc/books.ts';
import { add, negate } from '#shared/money/money.ts';
import { failureOf } from '../lib/failures.ts';
import { historyQuery, useAnswer } from '../lib/history-queries.ts';
import { Amount, Count } from './figures.tsx';
import { FailureBanner } from './states.tsx';

const figures = {
  count: ({ count }) => <Count value={count} />,
  partsIn: ({ partsIn }) => <Count own value={partsIn} />,
  partsOut: ({ partsOut }) => <Count own value={partsOut} />,
  paid: ({ paid }) => <Amount own value={paid} />,
  received: ({ received }) => <Amount own value={received} />,
  net: ({ received, paid }) => <Amount own value={add(received, negate(paid))} signed />,
  fees: ({ fees }) => <Amount own value={fees} />,
} satisfies Record<string, (totals: HistoryTotals) => ReactNode>;

const ALL = ['count', 'partsIn', 'partsOut', 'paid', 'received', 'net', 'fees'] as const;

const shown: Record<HistoryTab, readonly (keyof typeof figures)[]> = {
  PURCHASE: ['count', 'partsIn', 'paid', 'fees'],
  SALE: ['count', 'partsOut', 'received', 'fees'],
  DIVIDEND: ['count', 'received', 'paid', 'net'],
  ARTWORK: ALL,
  FINANCE: ALL,
};

/** The totals of all that a list selects, on view or not. */
export function Totals({ list }: { list: HistoryList }): ReactNode {
  const { t } = useTranslation();
  const { data, error, isPlaceholderData } = useAnswer(list, historyQuery('books.totals', list)).query;
  if (error) return <FailureBanner failure={failureOf(error)} />;
  return (
    <div role="group" aria-label={t('books.totals.title')}>
      <dl className="history-totals" aria-busy={!data || isPlaceholderData}>
        {shown[list.tab].map((name) => (
          <div key={name}>
            <dt>{t(`books.totals.${name}`)}</dt>
            <dd>{data ? figures[name](data) : '…'}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
