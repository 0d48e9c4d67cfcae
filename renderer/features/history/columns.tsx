import { useTranslation } from 'react-i18next';
import type { Column } from '#renderer/components/data-table.tsx';
import { Amount, Count, Surface, Private } from '#renderer/components/figures.tsx';
import { RowReason } from '#renderer/components/row-reason.tsx';
import { RowState } from '#renderer/components/row-state.tsx';
import { WorkLabel } from '#renderer/components/work-label.tsx';
import { formatDate, formatTime } from '#renderer/lib/format.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { leftOwing, reasonOf } from '#shared/books/transactions.ts';
import type { HistoryTab } from '#shared/contract/books.ts';
import type { HistoryRow } from '#shared/ipc/books.ts';
import { RowReference } from '../book-list/index.ts';
import { CertificateButton } from '../certificate/index.ts';
import { StatementButton } from '../settlement/index.ts';

/** `ALL` has the rows of Finance, with their paintings and parts. */
export type Tab = Exclude<HistoryTab, 'FINANCE'> | 'ALL';
type HistoryColumn = Column<HistoryRow>;

export function useColumns(tab: Tab): HistoryColumn[] {
  const { t } = useTranslation(['history', 'common']);
  const language = useLanguage();
  const certificate: HistoryColumn = {
    header: t('columns.certificate'),
    kind: 'action',
    // Each fill has its own, in the order's list of them.
    cell: (row) => !row.fills && <CertificateButton reference={row.reference_id} />,
  };
  const reference: HistoryColumn = {
    header: t('columns.reference'),
    sort: 'reference',
    cell: (row) => (
      <>
        <RowReference row={row} />
        {(row.kind === 'WORK_SOLD' || row.kind === 'WORK_LOST') && row.painting_id !== null && (
          <StatementButton paintingId={row.painting_id} inRow />
        )}
      </>
    ),
    note: (row) => tab === 'SALE' && row.kind !== 'SALE' && row.label[language],
  };
  const work: HistoryColumn = {
    header: t('common:work'),
    sort: 'work',
    cell: (row) => (row.painting ? <WorkLabel work={row.painting} /> : <RowReason reason={reasonOf(row)} />),
  };
  const date: HistoryColumn = {
    header: t('columns.date'),
    sort: 'date',
    cell: (row) => <span className="figure">{formatDate(row.t, language)}</span>,
    note: (row) => formatTime(row.t, language),
  };
  const price: HistoryColumn = {
    header: t('common:partPrice'),
    sort: 'price',
    kind: 'figure',
    cell: (row) => <Amount value={row.part_price} />,
    note: (row) => (row.fills?.count ?? 1) > 1 && t('average'),
  };
  const parts = (header: string): HistoryColumn => ({
    header,
    kind: 'figure',
    sort: 'parts',
    cell: (row) => <Count own value={row.quantity} />,
    note: (row) => (
      <Private>
        <Surface parts={row.quantity} />
      </Private>
    ),
  });
  const amount = (header: string): HistoryColumn => ({
    header,
    kind: 'figure',
    sort: 'amount',
    cell: (row) =>
      tab === 'PURCHASE' || tab === 'SALE' ? (
        <Amount own value={row.total_amount} />
      ) : (
        <Amount own value={row.signed_amount} signed />
      ),
    note: (row) =>
      leftOwing(row) ? (
        <>
          <Amount own value={leftOwing(row)} /> {t('common:books.leftOwing')}
        </>
      ) : (
        row.fee.cents > 0 && (
          <>
            {t(row.signed_amount.cents < 0 ? 'fee' : 'afterFee')} <Amount own value={row.fee} />
          </>
        )
      ),
  });
  const type: HistoryColumn = {
    header: t('columns.type'),
    sort: 'kind',
    cell: (row) => (
      <span className="history-kind" title={row.label[language]}>
        {row.label[language]}
      </span>
    ),
    note: (row) => <RowState row={row}>{row.painting && <RowReason reason={reasonOf(row)} />}</RowState>,
  };
  const partsAtPrice: HistoryColumn = {
    ...parts(t('columns.parts')),
    cell: (row) => row.quantity !== 0 && <Count own value={row.quantity} />,
    note: (row) =>
      row.part_price && (
        <>
          × <Amount value={row.part_price} />
        </>
      ),
  };
  return {
    PURCHASE: [
      reference,
      work,
      date,
      price,
      parts(t('columns.parts')),
      amount(t('columns.total')),
      certificate,
    ],
    SALE: [reference, work, date, price, parts(t('columns.sold')), amount(t('columns.selling'))],
    DIVIDEND: [reference, work, date, type, parts(t('columns.held')), amount(t('columns.amount'))],
    ARTWORK: [reference, date, type, price, parts(t('columns.parts')), amount(t('columns.full'))],
    ALL: [reference, work, date, type, partsAtPrice, amount(t('columns.amount'))],
  }[tab];
}
