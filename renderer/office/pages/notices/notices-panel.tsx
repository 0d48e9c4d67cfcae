import './notices.css';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { ListedNotice } from '#shared/office/commands/notices.ts';
import { languages } from '#shared/text.ts';
import { CommandButton, Count, Instant, Panel, ReadTable, Status, useText } from '../../kit.ts';
import { texts } from './texts.ts';

const tones = { sending: 'warning', sent: 'good', withdrawn: 'bad' } as const;

function InBothLanguages({ notice: { subject, text } }: { notice: ListedNotice }): ReactNode {
  return (
    <div>
      {languages.map((language) => (
        <div key={language} lang={language} className="notice-words">
          <strong>{subject[language]}</strong>
          <p>{text[language]}</p>
        </div>
      ))}
    </div>
  );
}

/** Every notice, or those about the painting of this symbol. */
export function NoticesPanel({ symbol }: { symbol?: string }): ReactNode {
  const t = useText();
  const send = (
    <CommandButton
      name="notices send"
      size="small"
      preset={symbol ? { painting: symbol, everybody: false } : {}}
      preview={(notice, done) => !done && <InBothLanguages notice={notice} />}
    />
  );
  return (
    <Panel title={t(symbol ? texts.title : texts.all)} aside={send} flush>
      <ReadTable
        name="notices list"
        input={symbol ? { painting: symbol } : {}}
        label={t(texts.title)}
        rows={({ notices }) => notices}
        rowKey={({ reference }) => String(reference)}
        empty={t(texts.none)}
        columns={[
          {
            header: t(texts.notice),
            cell: (notice) => (
              <details className="notice-row">
                <summary>{t(notice.subject)}</summary>
                <InBothLanguages notice={notice} />
              </details>
            ),
          },
          {
            header: t(texts.published),
            cell: (notice) => <Instant value={notice.t} />,
            note: ({ reference }) => reference,
          },
          {
            header: t(texts.to),
            cell: ({ painting }) =>
              painting ? (
                <Link to={`/paintings/${painting.symbol}`}>{t(painting.title)}</Link>
              ) : (
                t(texts.everybody)
              ),
          },
          {
            header: t(texts.members),
            kind: 'figure',
            cell: ({ recipients }) => <Count value={recipients} />,
          },
          {
            header: t(texts.state),
            cell: ({ state }) => <Status tone={tones[state]}>{t(texts[state])}</Status>,
          },
          {
            header: t(texts.actions),
            kind: 'action',
            cell: ({ reference, state, subject }) =>
              state !== 'withdrawn' && (
                <CommandButton
                  name="notices withdraw"
                  size="small"
                  text={t(texts.withdraw)}
                  aria-label={t(texts.withdrawOne, { subject })}
                  preset={{ reference: String(reference) }}
                />
              ),
          },
        ]}
      />
    </Panel>
  );
}
