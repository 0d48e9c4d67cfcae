import type { ReactNode } from 'react';
import { documentKinds, type ListedCheck, type MemberIdentity } from '#shared/office/commands/identity.ts';
import type { MemberFile } from '#shared/office/member-file.ts';
import {
  Amount,
  CommandButton,
  DataTable,
  Fact,
  Facts,
  Instant,
  Panel,
  Reading,
  Status,
  useRead,
  useText,
  type Column,
} from '../../kit.ts';
import { FlagsTable } from './flags-table.tsx';
import { texts } from './texts.ts';

function Identity({ identity }: { identity: MemberIdentity }): ReactNode {
  const t = useText();
  const { verified, blocked, threshold, due_at, checks } = identity;
  const columns: Column<ListedCheck>[] = [
    { header: t(texts.when), cell: (check) => <Instant value={check.t} /> },
    {
      header: t(texts.outcome),
      cell: ({ state }) => t(texts[state]),
      note: ({ note, reason }) => <span className="flag-words">{note ?? (reason && t(reason))}</span>,
    },
    {
      header: t(texts.by),
      cell: ({ method, staff }) => (method === 'in_person' ? staff : t(texts[method])),
      note: ({ document, session }) => (document ? t(documentKinds[document]) : session),
    },
  ];
  return (
    <div className="stack">
      <Facts>
        <Fact label={t(texts.standing)}>
          {verified || blocked ? (
            <Status tone={verified ? 'good' : 'bad'}>{t(verified ? texts.verified : texts.blocked)}</Status>
          ) : (
            t(texts.unverified)
          )}
        </Fact>
        <Fact label={t(texts.movedIn)}>
          <Amount value={identity.moved_in} />
        </Fact>
        <Fact label={t(texts.movedOut)}>
          <Amount value={identity.moved_out} />
        </Fact>
        {threshold && (
          <Fact label={t(texts.threshold)}>
            <Amount value={threshold} />
          </Fact>
        )}
        {threshold && due_at && !verified && (
          <Fact label={t(texts.due)}>
            <Instant value={due_at} />
          </Fact>
        )}
      </Facts>
      {checks.length > 0 && (
        <DataTable label={t(texts.checks)} columns={columns} rows={checks} rowKey={({ id }) => id} />
      )}
    </div>
  );
}

/** The two panels of a member's file: their identity, and their flags. */
export function MemberChecks({ member: { email } }: { member: MemberFile }): ReactNode {
  const t = useText();
  const query = useRead('identity show', { email });
  const command = query.data?.verified ? 'identity revoke' : 'identity record';
  return (
    <>
      <Panel
        title={t(texts.identity)}
        aside={query.data && <CommandButton name={command} size="small" about={email} preset={{ email }} />}
      >
        <Reading query={query}>{(identity) => <Identity identity={identity} />}</Reading>
      </Panel>
      <Panel title={t(texts.title)} flush>
        <FlagsTable input={{ state: 'all', email }} />
      </Panel>
    </>
  );
}
