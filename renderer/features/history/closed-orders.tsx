import { HistoryIcon } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { DataTable, type Column } from '#renderer/components/data-table.tsx';
import { Amount, Count } from '#renderer/components/figures.tsx';
import { Panel } from '#renderer/components/layout.tsx';
import { Choice } from '#renderer/components/list-controls.tsx';
import { PaintingImage } from '#renderer/components/painting-image.tsx';
import { QueryBoundary, StateMessage } from '#renderer/components/states.tsx';
import { useWorkTarget } from '#renderer/components/work-label.tsx';
import { formatDate, formatTime } from '#renderer/lib/format.ts';
import { useApi } from '#renderer/lib/queries.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { usePaging } from '#renderer/lib/use-paging.ts';
import type { Answer } from '#shared/ipc/bridge.ts';
import { orderSides } from '#shared/order-terms.ts';
import { FillsButton } from '../book-list/index.ts';

type Order = Answer<'order.list'>['data']['orders'][number];

const PAGE = 12;
const LISTS = ['closed', 'filled', 'cancelled', 'expired'] as const;
const STATES = ['FILLED', 'CANCELLED', 'EXPIRED'] as const;

function Work({ order }: { order: Order }): ReactNode {
  const language = useLanguage();
  return (
    <Link className="work-label" {...useWorkTarget(order.painting_id)}>
      <PaintingImage file={order.painting_img} alt="" size="thumb" />
      <span className="serif">{order.painting_title[language]}</span>
    </Link>
  );
}

function useColumns(): Column<Order>[] {
  const { t } = useTranslation(['history', 'common']);
  const language = useLanguage();
  return [
    {
      header: t('columns.reference'),
      cell: ({ reference_id, filled_part }) => (
        <>
          <span className="figure muted">{reference_id}</span>
          {filled_part > 0 && <FillsButton order={reference_id}>{t('orders.seeFills')}</FillsButton>}
        </>
      ),
    },
    { header: t('common:work'), cell: (order) => <Work order={order} /> },
    {
      header: t('orders.placed'),
      cell: (order) => <span className="figure">{formatDate(order.t, language)}</span>,
      note: (order) => formatTime(order.t, language),
    },
    {
      header: t('orders.side'),
      cell(order) {
        const side = orderSides.find((each) => each === order.side);
        return side ? t(`orders.sides.${side}`) : order.side;
      },
    },
    { header: t('orders.limit'), kind: 'figure', cell: (order) => <Amount value={order.price} /> },
    {
      header: t('orders.filled'),
      kind: 'figure',
      cell: (order) => (
        <>
          <Count own value={order.filled_part} /> / <Count own value={order.total_part} />
        </>
      ),
    },
    {
      header: t('orders.state'),
      cell(order) {
        const state = STATES.find((each) => each === order.state);
        return state ? t(`orders.states.${state}`) : order.state;
      },
      note: ({ state, expires_at }) => state === 'EXPIRED' && expires_at && formatDate(expires_at, language),
    },
  ];
}

/** The orders that have left the book, each opening to its fills. */
export function ClosedOrders(): ReactNode {
  const { t } = useTranslation('history');
  const [state, setState] = useState<(typeof LISTS)[number]>('closed');
  const paging = usePaging('closed-orders', PAGE);
  const query = useApi('order.list', { state, ...paging.range });
  const columns = useColumns();
  const choice = (
    <Choice
      label={t('orders.state')}
      options={LISTS.map((value) => ({ value, label: t(`orders.lists.${value}`) }))}
      value={state}
      onChange={(next) => {
        setState(next);
        paging.setOffset(0);
      }}
    />
  );
  return (
    <Panel title={t('tabs.ORDERS')} aside={choice} flush>
      <QueryBoundary
        query={query}
        empty={({ data }) =>
          data.total === 0 && <StateMessage icon={<HistoryIcon />} title={t('orders.none')} />
        }
      >
        {({ data }) => (
          <DataTable
            label={t('tabs.ORDERS')}
            columns={columns}
            rows={data.orders}
            rowKey={(order) => order.reference_id}
            total={data.total}
            paging={paging}
          />
        )}
      </QueryBoundary>
    </Panel>
  );
}
