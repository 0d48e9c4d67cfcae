import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DataTable, type Column } from '#renderer/components/data-table.tsx';
import { Amount, Private } from '#renderer/components/figures.tsx';
import { Panel } from '#renderer/components/layout.tsx';
import { LinkButton } from '#renderer/components/link-button.tsx';
import { formatCountdown, formatDateTime } from '#renderer/lib/format.ts';
import { workspacePath } from '#renderer/lib/paths.ts';
import { useAccountCurrency, useLanguage } from '#renderer/lib/terminal.ts';
import { usePageOf } from '#renderer/lib/use-paging.ts';
import { useSecondsUntil } from '#renderer/lib/use-seconds-until.ts';
import type { Data } from '#shared/contract/routes.ts';
import { formatMoney } from '#shared/money/format.ts';
import { money, type Money } from '#shared/money/money.ts';
import { ReservationActions, type OnResume } from './reservation-actions.tsx';

interface Row {
  readonly reference_id: string;
  readonly t: number;
  readonly held: Money;
  readonly kind: 'reservation' | 'bid' | 'withdrawal';
  readonly subject: ReactNode;
  readonly detail?: ReactNode;
  readonly until: ReactNode;
  readonly action: ReactNode;
}

function TimeLeft({ until }: { until: number }): ReactNode {
  const { t } = useTranslation('holds');
  const seconds = useSecondsUntil(until);
  return seconds > 0 ? t('until.reservation', { left: formatCountdown(seconds) }) : t('until.ending');
}

export function HoldsTable({
  holds,
  onResume,
}: {
  holds: Data<'wallet.holds'>;
  onResume: OnResume;
}): ReactNode {
  const { t } = useTranslation(['holds', 'common']);
  const language = useLanguage();
  const rows = [
    ...holds.reservations.map((each): Row => ({
      ...each,
      kind: 'reservation',
      subject: <span className="serif">{each.painting_title[language]}</span>,
      detail: t('common:parts', { count: each.total_part }),
      until: <TimeLeft until={each.expires_at} />,
      action: <ReservationActions held={each} onResume={onResume} />,
    })),
    ...holds.bids.map((each): Row => ({
      ...each,
      kind: 'bid',
      subject: <span className="serif">{each.painting_title[language]}</span>,
      detail: `${t('common:parts', { count: each.total_part })} × ${formatMoney(each.price, language)}`,
      until: t('until.bid'),
      action: <LinkButton size="small" to={workspacePath(each.painting_id)} text={t('seeOrders')} />,
    })),
    ...holds.withdrawals.map((each): Row => ({
      ...each,
      kind: 'withdrawal',
      subject: <span className="figure">{each.account}</span>,
      until: t('until.withdrawal'),
      action: <LinkButton size="small" to="/user/withdraw" text={t('seeWithdrawals')} />,
    })),
  ];
  const columns: Column<Row>[] = [
    { header: t('columns.kind'), cell: (row) => t(`kinds.${row.kind}`), note: (row) => row.reference_id },
    {
      header: t('columns.subject'),
      cell: (row) => row.subject,
      note: (row) => row.detail && <Private>{row.detail}</Private>,
    },
    {
      header: t('columns.since'),
      cell: (row) => <span className="figure">{formatDateTime(row.t, language)}</span>,
      note: (row) => <span className="figure">{row.until}</span>,
    },
    {
      header: t('columns.amount'),
      kind: 'figure',
      cell: (row) => <Amount own value={row.held} />,
      note: (row) => row.held.cents === 0 && t('notFromWallet'),
    },
    { header: t('columns.actions'), kind: 'action', cell: (row) => row.action },
  ];
  const total = money(
    rows.reduce((cents, row) => cents + row.held.cents, 0),
    useAccountCurrency(),
  );
  const page = usePageOf('holds', 12, rows);
  return (
    <Panel title={t('total')} aside={<Amount own value={total} />} flush>
      <DataTable label={t('title')} columns={columns} rowKey={(row) => row.reference_id} {...page} />
    </Panel>
  );
}
