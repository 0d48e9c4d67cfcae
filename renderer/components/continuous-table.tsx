import './continuous-table.css';
import { useQueries } from '@tanstack/react-query';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { HistoryList, HistoryRow } from '#shared/ipc/books.ts';
import { failureOf } from '../lib/failures.ts';
import { historyQuery } from '../lib/history-queries.ts';
import { updatePreferences } from '../lib/preferences.ts';
import { useTerminal } from '../lib/terminal.ts';
import type { HistoryView } from '../lib/use-history-view.ts';
import { usePaging, type Paging } from '../lib/use-paging.ts';
import { useScrollWindow } from '../lib/use-scroll-window.ts';
import { Cells, PAGE_SIZES, Pager, TableHead, type Column, type Sorting } from './data-table.tsx';
import { NativeSelect } from './native-select.tsx';
import { FailureBanner } from './states.tsx';
import { Gap, keepFocus } from './virtual-rows.tsx';

const ROW_HEIGHT = { withPicture: 59, plain: 46 };
const SMALL_PAGE = 4;
/** How many rows are fetched at once. */
const WINDOW = 100;
/** A continuous list is one page without end. */
const CONTINUOUS = Number.MAX_SAFE_INTEGER;

/** The query of a list's first rows, which also gives its total. */
export const FIRST_WINDOW = { offset: 0, limit: WINDOW };

interface Props {
  readonly label: string;
  /** The choice between scrolling and pages is remembered under it. */
  readonly name: string;
  readonly list: HistoryList;
  readonly total: number;
  /** The headers change its order. `list` may lag behind it, while its first rows load. */
  readonly view: HistoryView;
  readonly columns: readonly Column<HistoryRow>[];
}

/** A list of the mirror, of any length: only the rows near the view are fetched and drawn. */
export function ContinuousTable({ name, ...table }: Props): ReactNode {
  const { t } = useTranslation();
  const paging = usePaging(name, CONTINUOUS);
  const pageSizes = useTerminal((state) => state.preferences.pageSizes);
  const { offset, limit } = paging.range;
  const subject = JSON.stringify(table.list);
  const [paged, setPaged] = useState(subject);
  if (paged !== subject) {
    setPaged(subject);
    paging.setOffset(0);
  }
  const choose = (size: number): void => {
    const { [name]: _chosen, ...others } = pageSizes;
    if (size === CONTINUOUS) updatePreferences({ pageSizes: others });
    else paging.setSize(size);
  };
  const sizeControl = (
    <NativeSelect
      minimal
      options={[{ value: CONTINUOUS, label: t('pager.continuous') }, SMALL_PAGE, ...PAGE_SIZES]}
      value={limit}
      onChange={(event) => choose(Number(event.target.value))}
    />
  );
  return (
    <div className="data-table continuous-table" data-whole={limit === CONTINUOUS}>
      <Rows subject={`${offset}/${limit}/${subject}`} {...table} range={paging.range} />
      <Pager total={table.total} paging={paging} sizeControl={sizeControl} />
    </div>
  );
}

/** Names start from A; dates and figures from the greatest. */
function sortingOf({ list: { sort = 'date', order = 'desc' }, choose }: HistoryView): Sorting {
  return {
    sort,
    order,
    onSort(next) {
      const rising = next === sort ? order === 'desc' : ['reference', 'work', 'kind'].includes(next);
      choose({ sort: next, order: rising ? 'asc' : 'desc' });
    },
  };
}

function Rows({
  label,
  list,
  total,
  columns,
  view,
  range,
  subject,
}: Omit<Props, 'name'> & Pick<Paging, 'range'> & { subject: string }): ReactNode {
  const { t } = useTranslation();
  const scroller = useRef<HTMLDivElement>(null);
  const height = columns.some(({ sort }) => sort === 'work') ? ROW_HEIGHT.withPicture : ROW_HEIGHT.plain;
  const count = Math.max(0, Math.min(range.limit, total - range.offset));
  const { first, length, above, below, onScroll, onScrollEnd } = useScrollWindow(
    scroller,
    count,
    height,
    subject,
  );
  const positions = Array.from({ length }, (_, index) => range.offset + first + index);
  const starts = [...new Set(positions.map((position) => position - (position % WINDOW)))];
  const windows = useQueries({
    queries: starts.map((offset) => historyQuery('books.history', { ...list, offset, limit: WINDOW })),
  });
  const rowAt = (position: number): HistoryRow | undefined =>
    windows[starts.indexOf(position - (position % WINDOW))]?.data?.rows[position % WINDOW];
  const error = windows.find((query) => query.error)?.error;
  return (
    <>
      <FailureBanner failure={error && failureOf(error)} />
      <div
        ref={scroller}
        className="data-table-scroll"
        role="group"
        aria-label={t('pager.scroll', { label })}
        tabIndex={0}
        onKeyDown={keepFocus}
        onScroll={onScroll}
        onScrollEnd={onScrollEnd}
      >
        <table
          aria-label={label}
          aria-rowcount={total + 1}
          aria-busy={windows.some((query) => query.isPending)}
        >
          <TableHead columns={columns} sorting={sortingOf(view)} />
          <tbody>
            <Gap height={above} />
            {positions.map((position) => {
              const row = rowAt(position);
              // An order's `seq` changes with each fill, which would close its list of them.
              const key = row?.fills ? row.reference_id : row?.seq;
              return (
                <tr key={key ?? `at ${position}`} aria-rowindex={position + 2} style={{ height }}>
                  {row ? (
                    <Cells columns={columns} row={row} />
                  ) : (
                    <td colSpan={columns.length} className="muted">
                      {t('loading')}
                    </td>
                  )}
                </tr>
              );
            })}
            <Gap height={below} />
          </tbody>
        </table>
      </div>
    </>
  );
}
