import './flags.css';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { ListedFlag } from '#shared/office/commands/flags.ts';
import { describeFlag, flagLabels, type FlagKind } from '#shared/office/flags.ts';
import { CommandButton, Instant, ReadTable, Status, useLanguage, useText, type Column } from '../../kit.ts';
import { texts } from './texts.ts';

const filePath = (email: string): string => `/members/${encodeURIComponent(email)}`;

interface Props {
  readonly input: {
    readonly state: 'open' | 'cleared' | 'all';
    readonly kind?: FlagKind;
    readonly email?: string;
  };
  readonly filters?: ReactNode;
}

export function FlagsTable({ input, filters }: Props): ReactNode {
  const t = useText();
  const language = useLanguage();
  const member: Column<ListedFlag> = {
    header: t(texts.member),
    cell: ({ name, email }) => <Link to={filePath(email)}>{name}</Link>,
    note: ({ email }) => email,
  };
  const columns: Column<ListedFlag>[] = [
    { header: t(texts.raised), cell: (flag) => <Instant value={flag.t} /> },
    ...(input.email ? [] : [member]),
    {
      header: t(texts.seen),
      cell: ({ kind }) => t(flagLabels[kind]),
      note: ({ kind, facts, others }) => (
        <span className="flag-words">
          {describeFlag(kind, facts, language)} {others.length > 0 && t(texts.others)}
          {others.map((email) => (
            <Link key={email} to={filePath(email)}>
              {email}
            </Link>
          ))}
        </span>
      ),
    },
    {
      header: t(texts.review),
      cell: ({ cleared }) =>
        cleared ? t(texts.clearedBy, { name: cleared.by }) : <Status tone="warning">{t(texts.open)}</Status>,
      note: ({ cleared, withdrawals }) =>
        cleared ? (
          <span className="flag-words">{cleared.note}</span>
        ) : (
          withdrawals > 0 && t(texts.holds, { count: withdrawals })
        ),
    },
    {
      header: t(texts.action),
      kind: 'action',
      cell: ({ id, name, kind, facts, cleared }) =>
        !cleared && (
          <CommandButton
            name="flags clear"
            size="small"
            text={t(texts.clear)}
            aria-label={t(texts.clearNumber, { id: String(id) })}
            about={`${name} · ${describeFlag(kind, facts, language)}`}
            preset={{ flag: id }}
          />
        ),
    },
  ];
  return (
    <ReadTable
      name="flags list"
      input={input}
      label={t(texts.title)}
      rows={({ flags }) => flags}
      rowKey={({ id }) => id}
      columns={columns}
      empty={t(texts.none)}
      filters={filters}
    />
  );
}
