import './messages.css';
import { Classes } from '@blueprintjs/core';
import { useState, type ReactNode } from 'react';
import type { ListedMessage } from '#shared/office/commands/contact.ts';
import {
  Choice,
  CommandButton,
  Instant,
  PageHeader,
  Panel,
  ReadTable,
  Status,
  useMay,
  useText,
} from '../../kit.ts';
import { texts } from './texts.ts';

const senderOf = ({ first_name, last_name }: ListedMessage): string => `${first_name} ${last_name}`;

/** A stranger typed both parts, so neither may add a header or a recipient. */
function replyAddress({ email, object }: ListedMessage): string {
  const subject = `Re: ${object.replaceAll(/\s+/g, ' ')}`.toWellFormed();
  return `mailto:${encodeURIComponent(email).replace('%40', '@')}?subject=${encodeURIComponent(subject)}`;
}

function Answering({ message }: { message: ListedMessage }): ReactNode {
  const t = useText();
  const may = useMay();
  if (message.handled_at !== null) return <Status tone="good">{t(texts.handled)}</Status>;
  if (!may('contact handled')) return <Status tone="warning">{t(texts.waiting)}</Status>;
  return (
    <div className="message-actions">
      <a className={`${Classes.BUTTON} ${Classes.SMALL}`} href={replyAddress(message)}>
        {t(texts.reply)}
      </a>
      <CommandButton
        name="contact handled"
        size="small"
        preset={{ numbers: [String(message.id)] }}
        about={t(texts.about, { object: message.object, name: senderOf(message) })}
      />
    </div>
  );
}

export function MessagesPage(): ReactNode {
  const t = useText();
  const [shown, setShown] = useState<'waiting' | 'all'>('waiting');
  const options = (['waiting', 'all'] as const).map((value) => ({ value, label: t(texts[value]) }));
  return (
    <div className="messages stack">
      <PageHeader title={t(texts.title)} lead={t(texts.lead)} />
      <Panel
        flush
        title={t(texts[shown])}
        aside={<Choice label={t(texts.show)} options={options} value={shown} onChange={setShown} />}
      >
        <ReadTable
          name="contact list"
          input={{ all: shown === 'all' }}
          label={t(texts.title)}
          rows={({ messages }) => messages}
          rowKey={({ id }) => id}
          empty={t(shown === 'all' ? texts.none : texts.noneWaiting)}
          columns={[
            {
              header: t(texts.from),
              cell: senderOf,
              note: ({ email, phone }) => `${email}\n${phone}`,
            },
            {
              header: t(texts.message),
              cell: ({ object, message, language }) => (
                <div lang={language}>
                  <strong>{object}</strong>
                  <p>{message}</p>
                </div>
              ),
            },
            { header: t(texts.received), cell: (message) => <Instant value={message.t} /> },
            { header: t(texts.actions), kind: 'action', cell: (message) => <Answering message={message} /> },
          ]}
        />
      </Panel>
    </div>
  );
}
