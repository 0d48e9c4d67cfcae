import './continuous-table.css';
import { HTMLSelect } from '@blueprintjs/core';
import { useQueries } from '@tanstack/react-query';
import { useVirtualizer } from '@tanstack/react-virtual';
import { useRef, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { HistoryList, HistoryRow } from '#shared/ipc/books.ts';
import { run } from '../lib/bridge.ts';
import { failureOf } from '../lib/failures.ts';
import { updatePreferences } from '../lib/preferences.ts';
import { useTerminal } from '../lib/terminal.ts';
import { usePaging, type Paging } from '../lib/use-paging.ts';
import { Cells, PAGE_SIZES, Pager, TableHead, type Column } from './data-table.tsx';
import { FailureBanner } from './states.tsx';

const ROW_HEIGHT = { withPicture: 59, plain: 46 };
const SMALL_PAGE = 4;
/** How many rows are fetched at once. */
const WINDOW = 100;
/** Chromium cannot lay out a box over some 33 million device pixels, so even a continuous list turns pages this long. */
const CONTINUOUS = 100_000;
const SCROLLING_KEYS = new Set(['PageDown', 'PageUp', 'Home', 'End', 'ArrowDown', 'ArrowUp']);

/** The query of a list's first rows, which also gives its total. */
export const FIRST_WINDOW = { offset: 0, limit: WINDOW };

interface Props {
  readonly label: string;
  /** The choice between scrolling and pages is remembered under it. */
  readonly name: string;
  readonly list: HistoryList;
  readonly total: number;
  readonly columns: readonly Column<HistoryRow>[];
}

/** A list of the mirror, of any length: only the rows near the view are fetched and drawn. */
export function ContinuousTable({ name, ...table }: Props): ReactNode {
  const { t } = useTranslation();
  const paging = usePaging(name, CONTINUOUS);
  const pageSizes = useTerminal((state) => state.preferences.pageSizes);
  const { offset, limit } = paging.range;
  const choose = (size: number): void => {
    const { [name]: _chosen, ...others } = pageSizes;
    if (size === CONTINUOUS) updatePreferences({ pageSizes: others });
    else paging.setSize(size);
  };
  const sizeControl = (
    <HTMLSelect
      minimal
      options={[{ value: CONTINUOUS, label: t('pager.continuous') }, SMALL_PAGE, ...PAGE_SIZES]}
      value={limit}
      onChange={(event) => choose(Number(event.target.value))}
    />
  );
  return (
    <div className="data-table continuous-table" data-whole={limit === CONTINUOUS && table.total <= limit}>
      <Rows key={`${offset}/${limit}`} {...table} range={paging.range} />
      <Pager total={table.total} paging={paging} sizeControl={sizeControl} />
    </div>
  );
}

/** A row that scrolls away is removed, and would take the focus with it. */
function keepFocus(event: KeyboardEvent<HTMLElement>): void {
  if (SCROLLING_KEYS.has(event.key)) event.currentTarget.focus({ preventScroll: true });
}

function Gap({ height }: { height: number }): ReactNode {
  return height > 0 && <tr aria-hidden style={{ height }} />;
}

function Rows({
  label,
  list,
  total,
  columns,
  range,
}: Omit<Props, 'name'> & Pick<Paging, 'range'>): ReactNode {
  const { t } = useTranslation();
  const scroller = useRef<HTMLDivElement>(null);
  const height = list.tab === 'FINANCE' || list.tab === 'ARTWORK' ? ROW_HEIGHT.plain : ROW_HEIGHT.withPicture;
  const count = Math.max(0, Math.min(range.limit, total - range.offset));
  // oxlint-disable-next-line react/incompatible-library -- only plain items leave this call, never its functions
  const items = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => height,
    overscan: 10,
  }).getVirtualItems();
  const positions = items.map(({ index }) => range.offset + index);
  const starts = [...new Set(positions.map((position) => position - (position % WINDOW)))];
  const windows = useQueries({
    queries: starts.map((offset) => {
      const input = { ...list, offset, limit: WINDOW };
      return {
        queryKey: ['books', 'books.history', input],
        queryFn: () => run('books.history', input),
        gcTime: 10_000,
      };
    }),
  });
  const rowAt = (position: number): HistoryRow | undefined =>
    windows[starts.indexOf(position - (position % WINDOW))]?.data?.rows[position % WINDOW];
  const error = windows.find((query) => query.error)?.error;
  const above = items[0]?.index ?? 0;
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
      >
        <table
          aria-label={label}
          aria-rowcount={total + 1}
          aria-busy={windows.some((query) => query.isPending)}
        >
          <TableHead columns={columns} />
          <tbody>
            <Gap height={above * height} />
            {positions.map((position) => {
              const row = rowAt(position);
              return (
                <tr key={row?.seq ?? `at ${position}`} aria-rowindex={position + 2} style={{ height }}>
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
            <Gap height={(count - above - items.length) * height} />
          </tbody>
        </table>
      </div>
    </>
  );
}
