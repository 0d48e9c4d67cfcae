import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Cells, TableHead, type Column } from '#renderer/components/data-table.tsx';

interface Props<Row> {
  readonly label: string;
  readonly columns: readonly Column<Row>[];
  readonly rows: readonly Row[];
  readonly rowKey: (row: Row) => string | number;
}

/** A table too short to need pages. */
export function PlainTable<Row>({ label, columns, rows, rowKey }: Props<Row>): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="data-table returns-plain">
      <div className="data-table-scroll" role="group" aria-label={t('pager.scroll', { label })} tabIndex={0}>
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
    </div>
  );
}
