import './log.css';
import type { ReactNode } from 'react';
import { commandNames, commands } from '#shared/office/commands.ts';
import { shownArguments, type LoggedChange } from '#shared/office/commands/log.ts';
import type { Text } from '#shared/text.ts';
import { Instant, PageHeader, Panel, ReadTable, useText, type Column } from '../../kit.ts';
import { texts } from './texts.ts';

/** What only the command line does, such as a restore, shows under its own words. */
const titles = new Map<string, Text>([
  ...commandNames.map((name) => [name, commands[name].title] as const),
  ['approvals propose', texts.proposed],
  ['approvals decline', texts.declined],
  ['staff join', texts.joined],
]);

export function LogPage(): ReactNode {
  const t = useText();
  const columns: Column<LoggedChange>[] = [
    { header: t(texts.when), cell: (change) => <Instant value={change.t} /> },
    {
      header: t(texts.who),
      cell: ({ by, from }) => (from === 'server' ? t(texts.server) : by),
      note: ({ from, by_email }) => (
        <span className="log-person">{from === 'command line' ? t(texts.commandLine) : by_email}</span>
      ),
    },
    {
      header: t(texts.what),
      cell: ({ command }) => t(titles.get(command) ?? { en: command, fr: command }),
      note: (change) => <span className="log-words">{shownArguments(change.arguments)}</span>,
    },
    {
      header: t(texts.approvedBy),
      cell: ({ approved_by }) => approved_by?.name,
      note: ({ approved_by }) => <span className="log-person">{approved_by?.email}</span>,
    },
  ];
  return (
    <>
      <PageHeader title={t(texts.title)} lead={t(texts.lead)} />
      <Panel title={t(texts.changes)} flush>
        <ReadTable
          name="log"
          label={t(texts.changes)}
          search={{ field: 'search', label: t(texts.search) }}
          rows={({ changes }) => changes}
          rowKey={({ id }) => id}
          columns={columns}
          empty={t(texts.empty)}
        />
      </Panel>
    </>
  );
}
