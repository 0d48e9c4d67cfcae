import './approvals.css';
import { TickIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { proposalStates, type ListedProposal } from '#shared/office/commands/approvals.ts';
import { MINUTE_MS } from '#shared/time.ts';
import {
  Actions,
  Columns,
  CommandButton,
  Fact,
  Facts,
  Instant,
  PageHeader,
  Panel,
  Reading,
  ReadTable,
  StateMessage,
  Status,
  useRead,
  useStaff,
  useText,
  type Column,
} from '../../kit.ts';
import { texts } from './texts.ts';

const tones = { waiting: 'warning', approved: 'good', declined: 'bad', expired: 'plain' } as const;

function WaitingProposal({ id, title, says, given, by, by_email, t: proposedAt }: ListedProposal): ReactNode {
  const t = useText();
  const own = useStaff()?.email === by_email;
  const what = <p className="proposal-says">{t(says)}</p>;
  const about = (
    <>
      <p className="muted">{t(title)}</p>
      {what}
    </>
  );
  const common = { preset: { proposal: id }, about };
  return (
    <Panel
      title={t(title)}
      aside={
        <Actions>
          {own && <Status tone="warning">{t(texts.own)}</Status>}
          <CommandButton {...common} name="approvals decline" {...(own && { title: t(texts.withdraw) })} />
          {!own && <CommandButton {...common} name="approvals approve" intent="primary" />}
        </Actions>
      }
    >
      {what}
      <Columns>
        <Facts>
          <Fact label={t(texts.proposedBy)} note={by_email}>
            {by}
          </Fact>
          <Fact label={t(texts.proposedOn)}>
            <Instant value={proposedAt} />
          </Fact>
          <Fact label={t(texts.reference)}>{id}</Fact>
        </Facts>
        <Facts>
          {given.map(({ label, value }) => (
            <Fact key={label.en} label={t(label)}>
              <span className="proposal-says">{t(value)}</span>
            </Fact>
          ))}
        </Facts>
      </Columns>
    </Panel>
  );
}

/** A batch can have a thousand lines. */
function Folded({ text }: { text: string }): ReactNode {
  const [first, ...rest] = text.split('\n');
  if (rest.length < 3) return <span className="proposal-says">{text}</span>;
  return (
    <details className="proposal-says">
      <summary>{first}</summary>
      {rest.join('\n')}
    </details>
  );
}

export function ApprovalsPage(): ReactNode {
  const t = useText();
  const waiting = useRead('approvals list', { limit: 1000 }, { everyMs: MINUTE_MS });
  const columns: Column<ListedProposal>[] = [
    {
      header: t(texts.proposal),
      cell: ({ title }) => t(title),
      note: ({ says }) => <Folded text={t(says)} />,
    },
    { header: t(texts.proposedBy), cell: ({ by }) => by, note: (row) => <Instant value={row.t} /> },
    {
      header: t(texts.decision),
      cell: ({ state }) => <Status tone={tones[state]}>{t(proposalStates[state])}</Status>,
      note: ({ reason }) => reason && <span className="proposal-says">{reason}</span>,
    },
    {
      header: t(texts.decidedBy),
      cell: ({ decided_by }) => decided_by,
      note: ({ decided_at }) => <Instant value={decided_at} />,
    },
  ];
  return (
    <>
      <PageHeader title={t(texts.title)} lead={t(texts.lead)} />
      <Reading query={waiting}>
        {({ proposals }) =>
          proposals.length === 0 ? (
            <StateMessage icon={<TickIcon />} title={t(texts.nothing)} />
          ) : (
            proposals.map((proposal) => <WaitingProposal key={proposal.id} {...proposal} />)
          )
        }
      </Reading>
      <Panel title={t(texts.closed)} flush>
        <ReadTable
          name="approvals list"
          input={{ state: 'closed' }}
          label={t(texts.closed)}
          rows={({ proposals }) => proposals}
          rowKey={({ id }) => id}
          columns={columns}
          empty={t(texts.noneClosed)}
        />
      </Panel>
    </>
  );
}
