import './members.css';
import { useState, type ReactNode } from 'react';
import { memberStates, type MemberState } from '#shared/office/member-file.ts';
import {
  Amount,
  Choice,
  DataTable,
  Day,
  Instant,
  PageHeader,
  Panel,
  ReadTable,
  useRead,
  useText,
} from '../../kit.ts';
import { MemberLink, RequestButtons, StateOf, WalletOf } from './parts.tsx';
import { texts } from './texts.ts';

function Requests(): ReactNode {
  const t = useText();
  const requests = useRead('disable-requests list').data?.requests ?? [];
  if (requests.length === 0) return null;
  return (
    <Panel title={t(texts.requests)} flush>
      <DataTable
        label={t(texts.requests)}
        rows={requests}
        rowKey={({ email }) => email}
        columns={[
          { header: t(texts.member), cell: ({ email }) => <MemberLink email={email} /> },
          { header: t(texts.requested), cell: (request) => <Instant value={request.t} /> },
          { header: t(texts.reason), cell: ({ reason }) => <span className="member-words">{reason}</span> },
          {
            header: t(texts.decision),
            kind: 'action',
            cell: ({ email }) => <RequestButtons email={email} />,
          },
        ]}
      />
    </Panel>
  );
}

export function MembersPage(): ReactNode {
  const t = useText();
  const [state, setState] = useState<MemberState>();
  const states = Object.entries(memberStates).map(([value, label]) => ({
    value: value as MemberState,
    label: t(label),
  }));
  return (
    <>
      <PageHeader title={t(texts.members)} lead={t(texts.lead)} />
      <Requests />
      <Panel title={t(texts.all)} flush>
        <ReadTable
          name="member list"
          input={{ state }}
          label={t(texts.members)}
          search={{ field: 'words', label: t(texts.search) }}
          filters={
            <Choice
              label={t(texts.state)}
              options={[{ value: undefined, label: t(texts.anyState) }, ...states]}
              value={state}
              onChange={setState}
            />
          }
          rows={({ members }) => members}
          rowKey={({ id }) => id}
          empty={t(texts.noMember)}
          columns={[
            {
              header: t(texts.member),
              cell: ({ email, name }) => <MemberLink email={email}>{name || t(texts.nameless)}</MemberLink>,
              note: (member) => member.state !== 'erased' && member.email,
            },
            { header: t(texts.phone), cell: ({ phone }) => phone },
            { header: t(texts.joined), cell: (member) => <Day value={member.t.slice(0, 10)} /> },
            { header: t(texts.state), cell: (member) => <StateOf member={member} /> },
            {
              header: t(texts.owes),
              kind: 'figure',
              cell: ({ owed }) => <Amount value={owed.value > 0 ? owed : null} />,
            },
            { header: t(texts.wallet), kind: 'figure', cell: (member) => <WalletOf member={member} /> },
          ]}
        />
      </Panel>
    </>
  );
}
