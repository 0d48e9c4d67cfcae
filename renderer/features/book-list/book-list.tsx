import type { ReactNode } from 'react';
import { ContinuousTable, FIRST_WINDOW } from '#renderer/components/continuous-table.tsx';
import type { Column } from '#renderer/components/data-table.tsx';
import { HistoryBar } from '#renderer/components/history-bar.tsx';
import { Totals } from '#renderer/components/history-totals.tsx';
import { Panel } from '#renderer/components/layout.tsx';
import { NoMatch } from '#renderer/components/list-controls.tsx';
import { BooksBoundary } from '#renderer/components/states.tsx';
import { historyQuery, useAnswer } from '#renderer/lib/history-queries.ts';
import { isFiltered, useHistoryView, type HistoryView } from '#renderer/lib/use-history-view.ts';
import type { HistoryTab } from '#shared/contract/books.ts';
import type { HistoryList, HistoryRow } from '#shared/ipc/books.ts';
import { ExportMenu } from '../exports/index.ts';

interface Props {
  readonly tab: HistoryTab;
  readonly title: string;
  /** The rows control is remembered under it. */
  readonly name: string;
  readonly columns: readonly Column<HistoryRow>[];
  readonly empty: ReactNode;
}

/** One list of the member's books in a panel, with its filters, its totals and its Download menu. */
export function BookList({ tab, title, empty, ...table }: Props): ReactNode {
  const view = useHistoryView(tab);
  const { query, shown } = useAnswer(
    view.list,
    historyQuery('books.history', { ...view.list, ...FIRST_WINDOW }),
  );
  return (
    <BooksBoundary query={query}>
      {({ total }) => (
        <BookPanel title={title} view={view} shown={shown} empty={total === 0 && empty}>
          <ContinuousTable label={title} list={shown} total={total} view={view} {...table} />
        </BookPanel>
      )}
    </BooksBoundary>
  );
}

interface PanelProps {
  readonly title: string;
  readonly view: HistoryView;
  /** The list whose rows have arrived. Its totals are asked for only then. */
  readonly shown: HistoryList;
  /** What to say of a tab with nothing in it; false if there are rows. */
  readonly empty: ReactNode;
  readonly children: ReactNode;
}

export function BookPanel({ title, view, shown, empty, children }: PanelProps): ReactNode {
  const filtered = isFiltered(shown) || isFiltered(view.list);
  return (
    <Panel title={title} aside={<ExportMenu list={view.list} />} flush>
      {(!empty || filtered) && <HistoryBar view={view} />}
      {empty && (filtered ? <NoMatch onClear={view.clear} /> : empty)}
      {!empty && <Totals list={shown} />}
      {!empty && children}
    </Panel>
  );
}
