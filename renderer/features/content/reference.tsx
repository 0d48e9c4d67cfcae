import { Button, InputGroup } from '@blueprintjs/core';
import { ChevronDownIcon, SearchIcon } from '@blueprintjs/icons';
import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { StateMessage } from '#renderer/components/states.tsx';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { fold } from '#shared/text.ts';
import { matching, outline, type Entry } from './outline.ts';
import { Prose } from './prose.tsx';

/** So few answers are worth showing without a click. */
const OPENED_MATCHES = 3;

function grouped(entries: readonly Entry[], groupOf: (entry: Entry) => string): [string, Entry[]][] {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) groups.set(groupOf(entry), [...(groups.get(groupOf(entry)) ?? []), entry]);
  return [...groups];
}

function Questions({ entries, open }: { entries: readonly Entry[]; open: boolean }): ReactNode {
  return grouped(entries, ({ group }) => group).map(([group, questions]) => (
    <section key={group} className="questions">
      {group && <h2 className="eyebrow">{group}</h2>}
      {questions.map(({ id, title, markdown }) => (
        <details key={id} open={open}>
          <summary className="serif">
            {title}
            <ChevronDownIcon />
          </summary>
          <Prose>{markdown}</Prose>
        </details>
      ))}
    </section>
  ));
}

function Terms({ entries }: { entries: readonly Entry[] }): ReactNode {
  const language = useLanguage();
  const sorted = entries.toSorted((a, b) => a.title.localeCompare(b.title, language));
  return grouped(sorted, ({ title }) => (/^./u.exec(fold(title))?.[0] ?? '').toUpperCase()).map(
    ([letter, terms]) => (
      <section key={letter} className="terms">
        <h2 className="serif">{letter}</h2>
        <dl className="stack">
          {terms.map(({ id, title, markdown }) => (
            <div key={id}>
              <dt>{title}</dt>
              <dd>
                <Prose>{markdown}</Prose>
              </dd>
            </div>
          ))}
        </dl>
      </section>
    ),
  );
}

/** A page that is searched rather than read through: the FAQ or the glossary. */
export function Reference({ kind, markdown }: { kind: 'faqs' | 'lexique'; markdown: string }): ReactNode {
  const { t } = useTranslation('content');
  const [typed, setTyped] = useState('');
  const { intro, entries } = useMemo(() => outline(markdown), [markdown]);
  if (entries.length === 0) return <Prose>{markdown}</Prose>;

  const search = typed.trim();
  const found = matching(entries, search);
  const label = t(kind === 'faqs' ? 'searchQuestions' : 'searchTerms');
  return (
    <>
      {intro && <Prose>{intro}</Prose>}
      <div className="content-search">
        <InputGroup
          type="search"
          size="large"
          leftIcon={<SearchIcon />}
          aria-label={label}
          placeholder={label}
          maxLength={100}
          value={typed}
          onValueChange={setTyped}
        />
        <span className="muted" role="status">
          {search && found.length > 0 && t('found', { count: found.length })}
        </span>
      </div>
      {found.length === 0 && (
        <StateMessage
          icon={<SearchIcon />}
          title={t('noMatch', { search })}
          action={<Button text={t('clear')} onClick={() => setTyped('')} />}
        />
      )}
      {kind === 'faqs' ? (
        <Questions entries={found} open={search !== '' && found.length <= OPENED_MATCHES} />
      ) : (
        <Terms entries={found} />
      )}
    </>
  );
}
