import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DataTable, type Column } from '#renderer/components/data-table.tsx';
import { Amount, Private } from '#renderer/components/figures.tsx';
import { Panel } from '#renderer/components/layout.tsx';
import { Choice } from '#renderer/components/list-controls.tsx';
import { WorkLabel } from '#renderer/components/work-label.tsx';
import { usePageOf } from '#renderer/lib/use-paging.ts';
import type { PaintingReturns } from '#shared/analytics/returns.ts';
import { Explain } from './controls.tsx';
import { Return, Share } from './ratios.tsx';

const SORTS = ['value', 'gain', 'unrealised', 'realised', 'dividends', 'xirr', 'timeWeighted'] as const;
type Sort = (typeof SORTS)[number];

/** A return that cannot be computed comes last. */
function rank(row: PaintingReturns, sort: Sort): number {
  const figure = row[sort];
  if (typeof figure === 'string') return -Number.MAX_SAFE_INTEGER;
  return typeof figure === 'number' ? figure : figure.cents;
}

export function PaintingTable({ paintings }: { paintings: readonly PaintingReturns[] }): ReactNode {
  const { t } = useTranslation(['returns', 'common']);
  const [sort, setSort] = useState<Sort>('value');
  const page = usePageOf(
    'returns',
    12,
    paintings.toSorted((a, b) => rank(b, sort) - rank(a, sort)),
  );
  const columns: Column<PaintingReturns>[] = [
    { header: t('common:work'), cell: (row) => <WorkLabel work={row.painting} /> },
    {
      header: t('table.value'),
      kind: 'figure',
      cell: (row) =>
        row.quantity > 0 ? (
          <Amount own value={row.value} />
        ) : (
          <Private>
            <span className="muted">{t('table.sold')}</span>
          </Private>
        ),
      note: (row) => row.quantity > 0 && <Amount own value={row.cost} />,
    },
    {
      header: t('table.gains'),
      kind: 'figure',
      cell: (row) => <Amount own signed value={row.unrealised} />,
      note: (row) => <Amount own signed value={row.realised} />,
    },
    {
      header: t('table.dividends'),
      kind: 'figure',
      cell: (row) => <Amount own value={row.dividends} />,
      note: ({ dividendYield }) =>
        typeof dividendYield === 'number' ? (
          <Private>
            <Share value={dividendYield} />
          </Private>
        ) : (
          <Return terse value={dividendYield} />
        ),
    },
    { header: t('figures.gain'), kind: 'figure', cell: (row) => <Amount own signed value={row.gain} /> },
    {
      header: t('table.returns'),
      kind: 'figure',
      cell: (row) => <Return terse value={row.xirr} />,
      note: (row) => <Return terse value={row.timeWeighted} />,
    },
  ];
  const tools = (
    <div className="returns-tools">
      <span className="muted" aria-hidden>
        {t('common:list.sort')}
      </span>
      <Choice
        label={t('common:list.sort')}
        options={SORTS.map((value) => ({ value, label: t(`figures.${value}`) }))}
        value={sort}
        onChange={(chosen) => {
          setSort(chosen);
          page.paging.setOffset(0);
        }}
      />
      <Explain figure={t('table.title')}>
        <p>{t('table.how')}</p>
      </Explain>
    </div>
  );
  return (
    <div className="returns-table">
      <Panel title={t('table.title')} aside={tools} flush>
        <DataTable label={t('table.title')} columns={columns} rowKey={(row) => row.painting.id} {...page} />
      </Panel>
    </div>
  );
}
