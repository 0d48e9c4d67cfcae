import { Button } from '@blueprintjs/core';
import { DownloadIcon } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { HistoryTab } from '#shared/contract/books.ts';
import type { HistoryRow } from '#shared/ipc/books.ts';
import { run } from '../lib/bridge.ts';
import { useBooks } from '../lib/queries.ts';
import { toast, toastFailure } from '../lib/toasts.tsx';
import { ContinuousTable, FIRST_WINDOW } from './continuous-table.tsx';
import type { Column } from './data-table.tsx';
import { Panel } from './layout.tsx';
import { BooksBoundary } from './states.tsx';

export function DownloadButton({ tab }: { tab: HistoryTab }): ReactNode {
  const { t } = useTranslation();
  const download = useMutation({
    mutationFn: () => run('books.export', { tab }),
    onSuccess(saved) {
      if (saved) toast(t('download.saved', { count: saved.rows, file: saved.fileName }));
    },
    onError: toastFailure,
  });
  return (
    <Button
      icon={<DownloadIcon />}
      text={t('download.button')}
      loading={download.isPending}
      onClick={() => download.mutate()}
    />
  );
}

interface Props {
  readonly tab: HistoryTab;
  readonly title: string;
  /** The rows control is remembered under it. */
  readonly name: string;
  readonly columns: readonly Column<HistoryRow>[];
  readonly empty: ReactNode;
}

/** One list of the member's books in a panel, with its Download button. */
export function BookList({ tab, title, empty, ...table }: Props): ReactNode {
  return (
    <BooksBoundary query={useBooks('books.history', { tab, ...FIRST_WINDOW })}>
      {({ total }) => (
        <Panel title={title} aside={<DownloadButton tab={tab} />} flush>
          {total === 0 ? empty : <ContinuousTable label={title} list={{ tab }} total={total} {...table} />}
        </Panel>
      )}
    </BooksBoundary>
  );
}
