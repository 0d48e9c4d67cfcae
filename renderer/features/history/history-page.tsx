import { Button } from '@blueprintjs/core';
import { DownloadIcon, HistoryIcon } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DataTable, type Column } from '#renderer/components/data-table.tsx';
import { Amount, Count, Surface } from '#renderer/components/figures.tsx';
import { PageHeader, Panel } from '#renderer/components/layout.tsx';
import { LinkButton } from '#renderer/components/link-button.tsx';
import { BooksBoundary, StateMessage } from '#renderer/components/states.tsx';
import { WorkLabel } from '#renderer/components/work-label.tsx';
import { run } from '#renderer/lib/bridge.ts';
import { formatDate, formatTime } from '#renderer/lib/format.ts';
import { useBooks } from '#renderer/lib/queries.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { toast, toastFailure } from '#renderer/lib/toasts.tsx';
import { usePaging } from '#renderer/lib/use-paging.ts';
import type { HistoryRow, HistoryTab } from '#shared/ipc/books.ts';

export function HistoryPage(): ReactNode {
  const { t } = useTranslation('history');
  return (
    <>
      <PageHeader title={t('title')} />
      <Purchases />
    </>
  );
}

function Download({ tab }: { tab: HistoryTab }): ReactNode {
  const { t } = useTranslation('history');
  const download = useMutation({
    mutationFn: () => run('books.export', { tab }),
    onSuccess(saved) {
      if (saved) toast(t('saved', { count: saved.rows, file: saved.fileName }));
    },
    onError: toastFailure,
  });
  return (
    <Button
      icon={<DownloadIcon />}
      text={t('download')}
      loading={download.isPending}
      onClick={() => download.mutate()}
    />
  );
}

function Purchases(): ReactNode {
  const { t } = useTranslation(['history', 'common']);
  const language = useLanguage();
  const paging = usePaging('history', 4);
  const query = useBooks('books.history', { tab: 'PURCHASE', ...paging.range }, { keepPrevious: true });
  const columns: Column<HistoryRow>[] = [
    {
      header: t('columns.reference'),
      cell: (row) => <span className="figure muted">{row.reference_id}</span>,
    },
    { header: t('common:work'), cell: (row) => row.painting && <WorkLabel work={row.painting} /> },
    {
      header: t('columns.date'),
      cell: (row) => <span className="figure">{formatDate(row.t, language)}</span>,
      note: (row) => formatTime(row.t, language),
    },
    { header: t('common:partPrice'), kind: 'figure', cell: (row) => <Amount value={row.part_price} /> },
    {
      header: t('columns.parts'),
      kind: 'figure',
      cell: (row) => <Count value={row.quantity} />,
      note: (row) => <Surface parts={row.quantity} />,
    },
    {
      header: t('columns.total'),
      kind: 'figure',
      cell: (row) => <Amount value={row.total_amount} />,
      note: (row) =>
        row.fee.cents > 0 && (
          <>
            {t('fee')} <Amount value={row.fee} />
          </>
        ),
    },
  ];
  const empty = (
    <StateMessage
      icon={<HistoryIcon />}
      title={t('empty.title')}
      action={<LinkButton to="/user/market" intent="primary" text={t('common:browseMarket')} />}
    >
      {t('empty.body')}
    </StateMessage>
  );
  return (
    <BooksBoundary query={query} empty={({ total }) => total === 0 && empty}>
      {({ rows, total }) => (
        <Panel title={t('tabs.PURCHASE')} aside={<Download tab="PURCHASE" />} flush>
          <DataTable
            label={t('tabs.PURCHASE')}
            columns={columns}
            rows={rows}
            rowKey={(row) => row.seq}
            total={total}
            paging={paging}
          />
        </Panel>
      )}
    </BooksBoundary>
  );
}
