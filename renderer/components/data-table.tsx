import './data-table.css';
import { Button } from '@blueprintjs/core';
import { CaretDownIcon, CaretUpIcon, ChevronLeftIcon, ChevronRightIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { HistorySort } from '#shared/ipc/books.ts';
import type { Paging } from '../lib/use-paging.ts';
import { NativeSelect } from './native-select.tsx';

export interface Column<Row, Sort extends string = HistorySort> {
  readonly header: string;
  readonly cell: (row: Row) => ReactNode;
  /** A quieter second line. */
  readonly note?: (row: Row) => ReactNode;
  /** `figure` aligns right; `action` also hides its header from sight. */
  readonly kind?: 'figure' | 'action';
  /** What its header sorts by, in a table that has a `Sorting`. */
  readonly sort?: Sort;
}

export interface Sorting<Sort extends string = HistorySort> {
  readonly sort: Sort;
  readonly order: 'asc' | 'desc';
  readonly onSort: (sort: Sort) => void;
}

const ARIA_SORT = { asc: 'ascending', desc: 'descending' } as const;

interface Props<Row> {
  readonly label: string;
  readonly columns: readonly Column<Row>[];
  /** The page on view. */
  readonly rows: readonly Row[];
  readonly rowKey: (row: Row) => string | number;
  readonly total?: number;
  /** Left out for a table too short to need pages. */
  readonly paging?: Paging;
}

export function TableHead<Row, Sort extends string>({
  columns,
  sorting,
}: {
  columns: readonly Column<Row, Sort>[];
  sorting?: Sorting<Sort>;
}): ReactNode {
  return (
    <thead>
      <tr>
        {columns.map(({ header, kind, sort }) => {
          const order = sorting && sorting.sort === sort ? sorting.order : undefined;
          return (
            <th
              key={header}
              scope="col"
              className="eyebrow"
              data-kind={kind}
              data-sort={sort}
              aria-sort={order && ARIA_SORT[order]}
            >
              {sorting && sort ? (
                <button type="button" className="sort-button" onClick={() => sorting.onSort(sort)}>
                  {header}
                  {order === 'asc' ? <CaretUpIcon size={12} /> : <CaretDownIcon size={12} />}
                </button>
              ) : (
                <span className={kind === 'action' ? 'visually-hidden' : undefined}>{header}</span>
              )}
            </th>
          );
        })}
      </tr>
    </thead>
  );
}

export function Cells<Row>({
  columns,
  row,
}: {
  columns: readonly Column<Row, string>[];
  row: Row;
}): ReactNode {
  return columns.map(({ header, kind, cell, note }) => (
    <td key={header} data-kind={kind}>
      {cell(row)}
      {note && <small>{note(row)}</small>}
    </td>
  ));
}

export function DataTable<Row>({
  label,
  columns,
  rows,
  rowKey,
  total = rows.length,
  paging,
}: Props<Row>): ReactNode {
  const { t } = useTranslation();
  // Its cells may hold nothing that takes the focus, and the keyboard must still scroll it.
  const focusable = !paging && { role: 'group', 'aria-label': t('pager.scroll', { label }), tabIndex: 0 };
  return (
    <div className="data-table">
      <div className="data-table-scroll" {...focusable}>
        <table aria-label={label}>
          <TableHead columns={columns} />
          <tbody>
            {rows.map((row) => (
              <tr key={rowKey(row)}>
                <Cells columns={columns} row={row} />
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {paging && <Pager total={total} paging={paging} />}
    </div>
  );
}

export const PAGE_SIZES = [12, 24, 48, 96];

/** `sizeControl` takes the place of the usual choice of sizes. */
export function Pager({
  total,
  paging,
  sizeControl,
}: {
  total: number;
  paging: Paging;
  sizeControl?: ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  const { offset, limit } = paging.range;
  const sizes = [...new Set([paging.defaultSize, limit, ...PAGE_SIZES])].toSorted((a, b) => a - b);
  return (
    <div className="pager">
      <label>
        {t('pager.size')}
        {sizeControl ?? (
          <NativeSelect
            minimal
            options={sizes}
            value={limit}
            onChange={(event) => paging.setSize(Number(event.target.value))}
          />
        )}
      </label>
      <span className="figure">
        {t('pager.range', {
          first: Math.min(offset + 1, total),
          last: Math.min(offset + limit, total),
          total,
        })}
      </span>
      <Button
        variant="minimal"
        icon={<ChevronLeftIcon />}
        aria-label={t('pager.previous')}
        disabled={offset === 0}
        onClick={() => paging.setOffset(offset - limit)}
      />
      <Button
        variant="minimal"
        icon={<ChevronRightIcon />}
        aria-label={t('pager.next')}
        disabled={offset + limit >= total}
        onClick={() => paging.setOffset(offset + limit)}
      />
    </div>
  );
}
