import { useState, type ReactNode } from 'react';
import { giftStateLabels } from '#shared/gifts.ts';
import type { ListedGift } from '#shared/office/commands/gifts.ts';
import {
  Amount,
  Choice,
  CommandButton,
  Instant,
  PageHeader,
  Panel,
  ReadTable,
  useText,
  type Column,
} from '../../kit.ts';
import { MemberLink } from '../members/parts.tsx';
import { texts } from './texts.ts';

function Gifts({ title, email }: { title: string; email?: string }): ReactNode {
  const t = useText();
  const [state, setState] = useState<'pending'>();
  const columns: Column<ListedGift>[] = [
    {
      header: t(texts.offered),
      cell: (gift) => <Instant value={gift.t} />,
      note: ({ reference }) => reference,
    },
    {
      header: t(texts.painting),
      cell: ({ symbol }) => symbol,
      note: ({ parts }) => t(texts.parts, { parts }),
    },
    {
      header: t(texts.between),
      cell: ({ from }) => <MemberLink email={from} />,
      note: ({ to }) => `→ ${to}`,
    },
    {
      header: t(texts.value),
      kind: 'figure',
      cell: ({ mark_value }) => <Amount value={mark_value} />,
      note: ({ mark_value, declared_value }) =>
        declared_value &&
        declared_value.value !== mark_value.value && (
          <>
            {t(texts.declared)} <Amount value={declared_value} />
          </>
        ),
    },
    {
      header: t(texts.state),
      cell: (gift) => t(giftStateLabels[gift.state]),
      note: ({ closed_at }) => closed_at && <Instant value={closed_at} />,
    },
    {
      header: t(texts.action),
      kind: 'action',
      cell: ({ reference, from, to, title: work, state: now }) =>
        now === 'PENDING' && (
          <CommandButton
            name="gifts cancel"
            size="small"
            text={t(texts.cancel)}
            aria-label={t(texts.cancelNamed, { reference })}
            about={`${t(work)} · ${from} → ${to}`}
            preset={{ reference }}
          />
        ),
    },
  ];
  const options = [
    { value: undefined, label: t(texts.all) },
    { value: 'pending' as const, label: t(texts.pending) },
  ];
  return (
    <Panel title={title} flush>
      <ReadTable
        name="gifts list"
        input={{ ...(email && { email }), ...(state && { state }) }}
        label={t(texts.title)}
        rows={({ gifts }) => gifts}
        rowKey={({ reference }) => reference}
        columns={columns}
        empty={t(texts.none)}
        filters={
          !email && (
            <Choice<'pending' | undefined>
              label={t(texts.state)}
              options={options}
              value={state}
              onChange={setState}
            />
          )
        }
      />
    </Panel>
  );
}

export function GiftsPage(): ReactNode {
  const t = useText();
  return (
    <>
      <PageHeader title={t(texts.title)} lead={t(texts.lead)} />
      <Gifts title={t(texts.all)} />
    </>
  );
}

/** In a member's file. */
export function MemberGifts({ member }: { member: { readonly email: string } }): ReactNode {
  return <Gifts title={useText()(texts.title)} email={member.email} />;
}
