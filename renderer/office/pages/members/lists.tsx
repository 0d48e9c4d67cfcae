import type { ReactNode } from 'react';
import type { MemberFile } from '#shared/office/member-file.ts';
import {
  Amount,
  CommandButton,
  Count,
  DataTable,
  Instant,
  Panel,
  ReadTable,
  Status,
  useText,
} from '../../kit.ts';
import { texts } from './texts.ts';

interface Props {
  readonly member: MemberFile;
}

export function Notes({ member: { email, state } }: Props): ReactNode {
  const t = useText();
  if (state === 'erased') return null;
  return (
    <Panel
      title={t(texts.notes)}
      flush
      aside={<CommandButton name="member note" size="small" preset={{ email }} />}
    >
      <ReadTable
        name="member notes"
        input={{ email }}
        label={t(texts.notes)}
        rows={({ notes }) => notes}
        rowKey={({ id }) => id}
        empty={t(texts.noNote)}
        columns={[
          { header: t(texts.when), cell: (note) => <Instant value={note.t} />, note: ({ author }) => author },
          { header: t(texts.note), cell: ({ text }) => <span className="member-words">{text}</span> },
        ]}
      />
    </Panel>
  );
}

export function Holdings({ member: { holdings } }: Props): ReactNode {
  const t = useText();
  return (
    <Panel title={t(texts.holdings)} flush={holdings.length > 0}>
      {holdings.length === 0 ? (
        <p className="muted">{t(texts.noHolding)}</p>
      ) : (
        <DataTable
          label={t(texts.holdings)}
          rows={holdings}
          rowKey={({ symbol }) => symbol}
          columns={[
            { header: t(texts.painting), cell: ({ title }) => t(title), note: ({ symbol }) => symbol },
            { header: t(texts.parts), kind: 'figure', cell: ({ parts }) => <Count value={parts} /> },
            { header: t(texts.value), kind: 'figure', cell: ({ value }) => <Amount value={value} /> },
          ]}
        />
      )}
    </Panel>
  );
}

export function Orders({ member: { email } }: Props): ReactNode {
  const t = useText();
  return (
    <Panel title={t(texts.orders)} flush>
      <ReadTable
        name="member orders"
        input={{ email }}
        label={t(texts.orders)}
        rows={({ orders }) => orders}
        rowKey={({ reference_id }) => reference_id}
        empty={t(texts.noOrder)}
        columns={[
          {
            header: t(texts.placed),
            cell: (order) => <Instant value={order.t} />,
            note: ({ reference_id }) => reference_id,
          },
          { header: t(texts.painting), cell: ({ title }) => t(title), note: ({ symbol }) => symbol },
          { header: t(texts.side), cell: ({ side }) => t(texts[side]) },
          {
            header: t(texts.state),
            cell: ({ state }) => (
              <Status tone={state === 'OPEN' ? 'good' : 'plain'}>{t(texts[state])}</Status>
            ),
          },
          { header: t(texts.parts), kind: 'figure', cell: ({ parts }) => <Count value={parts} /> },
          {
            header: t(texts.filled),
            kind: 'figure',
            cell: ({ filled_parts }) => <Count value={filled_parts} />,
          },
          { header: t(texts.price), kind: 'figure', cell: ({ price }) => <Amount value={price} /> },
        ]}
      />
    </Panel>
  );
}

export function History({ member: { email } }: Props): ReactNode {
  const t = useText();
  return (
    <Panel title={t(texts.history)} flush>
      <ReadTable
        name="member history"
        input={{ email }}
        label={t(texts.history)}
        rows={({ rows }) => rows}
        rowKey={({ seq }) => seq}
        empty={t(texts.noHistory)}
        columns={[
          {
            header: t(texts.when),
            cell: (row) => <Instant value={row.t} />,
            note: ({ reference_id }) => reference_id,
          },
          {
            header: t(texts.what),
            cell: ({ label, status }) => (
              <>
                {t(label)} {status !== 'COMPLETED' && <Status>{t(texts[status])}</Status>}
              </>
            ),
            note: ({ note }) => note && <span className="member-words">{note}</span>,
          },
          {
            header: t(texts.painting),
            cell: ({ painting }) => painting && t(painting.title),
            note: ({ painting }) => painting?.symbol,
          },
          {
            header: t(texts.parts),
            kind: 'figure',
            cell: ({ parts_change }) => parts_change !== 0 && <Count value={parts_change} />,
          },
          { header: t(texts.amount), kind: 'figure', cell: ({ amount }) => <Amount value={amount} /> },
        ]}
      />
    </Panel>
  );
}
