import '../sell/sell.css';
import { Button } from '@blueprintjs/core';
import { HistoryIcon } from '@blueprintjs/icons';
import { lazy, Suspense, useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { Cells, TableHead, type Column } from '#renderer/components/data-table.tsx';
import { HaltNote, reasonOfHalt } from '#renderer/components/halt.tsx';
import { WorkLabel } from '#renderer/components/work-label.tsx';
import { useOpenCopy } from '#renderer/lib/copy.ts';
import { updatePreferences } from '#renderer/lib/preferences.ts';
import { useLanguage, useTerminal } from '#renderer/lib/terminal.ts';
import { useHalt } from '#renderer/lib/use-painting.ts';
import type { Holding } from '#shared/ipc/books.ts';
import { useColumns } from './columns.tsx';
import type { Row } from './rows.ts';
import { sortRows, type ColumnName, type Sort } from './sorting.ts';
import { useRowsInReach } from './use-rows-in-reach.ts';

const SellDrawer = lazy(async () => ({ default: (await import('../sell/sell-drawer.tsx')).SellDrawer }));

function Work({ holding: { painting } }: { holding: Holding }): ReactNode {
  return (
    <>
      <WorkLabel work={painting} />
      <HaltNote halt={useHalt(painting.id)} />
    </>
  );
}

function SellButton({ holding, onClick }: { holding: Holding; onClick: () => void }): ReactNode {
  const { t } = useTranslation(['sell', 'copies']);
  const copy = useOpenCopy();
  const halt = useHalt(holding.painting.id);
  return (
    <Button
      size="small"
      text={t('sell')}
      disabled={copy !== null || halt !== null}
      title={copy ? t('copies:needs.action') : halt ? reasonOfHalt(halt) : undefined}
      onClick={onClick}
    />
  );
}

/** Up and down lead to the same control of the next row. */
function moveBetweenRows(event: KeyboardEvent<HTMLElement>): void {
  const { key, target } = event;
  if ((key !== 'ArrowDown' && key !== 'ArrowUp') || !(target instanceof HTMLElement)) return;
  const row = target.closest('tbody tr');
  const next = key === 'ArrowDown' ? row?.nextElementSibling : row?.previousElementSibling;
  if (!row || !(next instanceof HTMLElement)) return;
  event.preventDefault();
  const controls = 'a, button:enabled';
  const place = [...row.querySelectorAll(controls)].indexOf(target);
  (next.querySelectorAll<HTMLElement>(controls)[place] ?? next).focus();
}

/** Every holding, with its Sell button. */
export function HoldingsTable({
  rows,
  names,
}: {
  rows: readonly Row[];
  names: readonly ColumnName[];
}): ReactNode {
  const { t } = useTranslation(['sell', 'portfolio', 'common']);
  const language = useLanguage();
  const [sale, setSale] = useState<Holding | null>(null);
  const saved = useTerminal((state) => state.preferences.holdingOrder);
  const chosen = (['work', ...names] as const).find((name) => name === saved?.sort);
  const sort = chosen ?? 'value';
  const order = chosen && saved ? saved.order : 'desc';
  const onSort = (next: Sort): void => {
    const rising = next === sort ? order === 'desc' : next === 'work';
    updatePreferences({ holdingOrder: { sort: next, order: rising ? 'asc' : 'desc' } });
  };
  const { drawn, lastRow } = useRowsInReach();

  // The keyboard starts on the first holding, unless it is already at work on the page or in a dialog.
  const body = useRef<HTMLTableSectionElement>(null);
  useEffect(() => {
    if (document.activeElement?.closest('main, input, [role=dialog], .bp6-overlay')) return;
    body.current?.querySelector('tr')?.focus({ preventScroll: true });
  }, []);

  const columns: Column<Row, Sort>[] = [
    { header: t('common:work'), sort: 'work', cell: (row) => <Work holding={row} /> },
    ...useColumns(names),
    {
      header: t('columns.actions'),
      kind: 'action',
      cell: (row) => (
        <div className="holding-actions">
          <SellButton holding={row} onClick={() => setSale(row)} />
          <Link
            to={`/user/history?${new URLSearchParams({ tab: 'ARTWORK', painting: row.painting.id })}`}
            aria-label={t('portfolio:movements')}
            title={t('portfolio:movements')}
          >
            <HistoryIcon size={14} />
          </Link>
        </div>
      ),
    },
  ];
  return (
    <div className="panel data-table holdings-table">
      <div className="data-table-scroll" role="presentation" onKeyDown={moveBetweenRows}>
        <table aria-label={t('holdings')}>
          <TableHead columns={columns} sorting={{ sort, order, onSort }} />
          <tbody ref={body}>
            {sortRows(rows, sort, order, language)
              .slice(0, drawn)
              .map((row, index) => (
                <tr
                  key={row.painting.id}
                  ref={index === drawn - 1 ? lastRow : undefined}
                  tabIndex={-1}
                  data-skip-to
                >
                  <Cells columns={columns} row={row} />
                </tr>
              ))}
          </tbody>
        </table>
      </div>
      {sale && (
        <Suspense>
          <SellDrawer
            holding={rows.find(({ painting }) => painting.id === sale.painting.id) ?? sale}
            onClose={() => setSale(null)}
          />
        </Suspense>
      )}
    </div>
  );
}
