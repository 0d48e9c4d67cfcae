import './fills.css';
import { Button } from '@blueprintjs/core';
import { ListIcon } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DataTable, type Column } from '#renderer/components/data-table.tsx';
import { Amount, Count } from '#renderer/components/figures.tsx';
import { Modal } from '#renderer/components/modal.tsx';
import { QueryBoundary } from '#renderer/components/states.tsx';
import { formatDate, formatTime } from '#renderer/lib/format.ts';
import { useBooks } from '#renderer/lib/queries.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { usePaging } from '#renderer/lib/use-paging.ts';
import type { HistoryRow } from '#shared/ipc/books.ts';
import { CertificateButton } from '../certificate/index.ts';

const PAGE = 12;

/** A row's reference. That of an order with several fills opens to them. */
export function RowReference({ row: { reference_id, fills } }: { row: HistoryRow }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <span className="figure muted">{reference_id}</span>
      {fills && (
        <FillsButton order={reference_id}>
          {t(fills.count < fills.of ? 'fills.some' : 'fills.all', { shown: fills.count, of: fills.of })}
        </FillsButton>
      )}
    </>
  );
}

export function FillsButton({ order, children }: { order: string; children: string }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className="fills-button"
        aria-haspopup="dialog"
        aria-label={`${children}, ${order}`}
        onClick={() => setOpen(true)}
      >
        {children}
      </button>
      {open && <FillsDialog order={order} onClose={() => setOpen(false)} />}
    </>
  );
}

function useColumns(bought: boolean): Column<HistoryRow>[] {
  const { t } = useTranslation();
  const language = useLanguage();
  const certificate: Column<HistoryRow> = {
    header: t('fills.certificate'),
    kind: 'action',
    cell: (row) => <CertificateButton reference={row.reference_id} />,
  };
  return [
    {
      header: t('fills.date'),
      cell: (row) => (
        <span className="figure">
          {formatDate(row.t, language)} {formatTime(row.t, language)}
        </span>
      ),
      ...(bought && { note: (row: HistoryRow) => row.reference_id }),
    },
    { header: t('fills.parts'), kind: 'figure', cell: (row) => <Count own value={row.quantity} /> },
    { header: t('partPrice'), kind: 'figure', cell: (row) => <Amount value={row.part_price} /> },
    { header: t('fills.fee'), kind: 'figure', cell: (row) => <Amount own value={row.fee} /> },
    {
      header: t(bought ? 'books.totals.paid' : 'books.totals.received'),
      kind: 'figure',
      cell: (row) => <Amount own value={row.total_amount} />,
    },
    ...(bought ? [certificate] : []),
  ];
}

function FillsDialog({ order, onClose }: { order: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const language = useLanguage();
  const paging = usePaging('fills', PAGE);
  const query = useBooks('books.fills', { order, ...paging.range });
  const columns = useColumns(query.data?.whole?.kind === 'PURCHASE');
  const title = t('fills.title', { order });
  return (
    <Modal title={title} icon={<ListIcon />} onClose={onClose}>
      <div className="fills stack">
        <QueryBoundary query={query}>
          {({ whole, rows }) =>
            whole ? (
              <>
                <p>
                  <span className="serif">{whole.painting?.title[language]}</span> · {whole.label[language]} ·{' '}
                  <Count own value={whole.quantity} /> {t('fills.atAverage')}{' '}
                  <Amount value={whole.part_price} /> · <Amount own value={whole.signed_amount} signed />
                </p>
                <DataTable
                  label={title}
                  columns={columns}
                  rows={rows}
                  rowKey={(row) => row.seq}
                  total={whole.fills?.of ?? 1}
                  paging={paging}
                />
              </>
            ) : (
              <p className="muted">{t('fills.notSynced')}</p>
            )
          }
        </QueryBoundary>
      </div>
      <div className="modal-actions">
        <Button text={t('close')} onClick={onClose} />
      </div>
    </Modal>
  );
}
