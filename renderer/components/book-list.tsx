import type { ReactNode } from 'react';
import type { HistoryTab } from '#shared/contract/books.ts';
import type { HistoryRow } from '#shared/ipc/books.ts';
import { ExportMenu } from '../features/exports/index.ts';
import { useBooks } from '../lib/queries.ts';
import { ContinuousTable, FIRST_WINDOW } from './continuous-table.tsx';
import type { Column } from './data-table.tsx';
import { Panel } from './layout.tsx';
import { BooksBoundary } from './states.tsx';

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
        <Panel title={title} aside={<ExportMenu list={{ tab }} />} flush>
          {total === 0 ? empty : <ContinuousTable label={title} list={{ tab }} total={total} {...table} />}
        </Panel>
      )}
    </BooksBoundary>
  );
}
