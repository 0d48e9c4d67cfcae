import './history-bar.css';
import './list-controls.css';
import { Button, InputGroup } from '@blueprintjs/core';
import { FilterRemoveIcon, SearchIcon } from '@blueprintjs/icons';
import { useQuery } from '@tanstack/react-query';
import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_SEARCH_LENGTH } from '#shared/ipc/books.ts';
import { historyQuery } from '../lib/history-queries.ts';
import { useBooks } from '../lib/queries.ts';
import { useLanguage } from '../lib/terminal.ts';
import { writeDay } from '../lib/typed-day.ts';
import { isFiltered, type HistoryView } from '../lib/use-history-view.ts';
import { DayInput } from './day-input.tsx';
import { Choice } from './list-controls.tsx';

interface DayProps {
  readonly label: string;
  readonly value: string | undefined;
  readonly invalid: boolean;
  readonly onChange: (day: string | undefined) => void;
}

function DayField({ label, value, invalid, onChange }: DayProps): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const [unreadable, setUnreadable] = useState(false);
  return (
    <>
      <div className="history-day">
        <label className="muted" htmlFor={id}>
          {label}
        </label>
        <DayInput
          id={id}
          aria-invalid={invalid}
          value={value}
          onChange={onChange}
          onUnreadable={setUnreadable}
        />
      </div>
      {unreadable && (
        <p className="history-bar-problem loss" role="alert">
          {t('form.notADay')} {value ? t('books.dayKept', { day: writeDay(value) }) : t('books.dayUnused')}
        </p>
      )}
    </>
  );
}

/** The search and filters of a list of the books. */
export function HistoryBar({ view: { list, choose, clear } }: { view: HistoryView }): ReactNode {
  const { t } = useTranslation();
  const language = useLanguage();
  const labels = useBooks('books.labels', {}).data ?? [];
  const { compare } = new Intl.Collator(language, { numeric: true });
  const among = (all: string, names: [string, string][]): { value: string | undefined; label: string }[] => [
    { value: undefined, label: all },
    ...[...new Map(names)]
      .map(([value, label]) => ({ value, label }))
      .toSorted((a, b) => compare(a.label, b.label)),
  ];
  const works = labels.filter(({ artist }) => artist.id === (list.artist ?? artist.id));
  const mixesKinds = list.tab === 'FINANCE' || list.tab === 'ARTWORK';
  const kinds =
    useQuery({ ...historyQuery('books.kinds', { tab: list.tab }), enabled: mixesKinds }).data ?? [];
  const reversed = list.from !== undefined && list.to !== undefined && list.from > list.to;
  return (
    <div className="list-controls history-bar" role="search">
      <InputGroup
        type="search"
        aria-label={t('books.search')}
        title={t('books.search')}
        placeholder={t('books.find')}
        leftIcon={<SearchIcon />}
        maxLength={MAX_SEARCH_LENGTH}
        spellCheck={false}
        value={list.search ?? ''}
        onValueChange={(text) => choose({ search: text || undefined })}
      />
      <DayField
        label={t('books.from')}
        value={list.from}
        invalid={false}
        onChange={(from) => choose({ from })}
      />
      <DayField label={t('books.to')} value={list.to} invalid={reversed} onChange={(to) => choose({ to })} />
      <Choice
        label={t('paintings.sorts.artist')}
        options={among(
          t('paintings.allArtists'),
          labels.map(({ artist }) => [artist.id, artist.name]),
        )}
        value={list.artist}
        onChange={(artist) => choose({ artist, painting: undefined })}
      />
      <Choice
        label={t('work')}
        options={among(
          t('paintings.allWorks'),
          works.map(({ id, title }) => [id, title[language]]),
        )}
        value={list.painting}
        onChange={(painting) => choose({ painting })}
      />
      {mixesKinds && (
        <Choice
          label={t('books.kind')}
          options={among(
            t('books.allKinds'),
            kinds.map(({ kind, label }) => [kind, label[language]]),
          )}
          value={list.kind}
          onChange={(kind) => choose({ kind })}
        />
      )}
      <Button
        variant="minimal"
        icon={<FilterRemoveIcon />}
        aria-label={t('books.clear')}
        title={t('books.clear')}
        disabled={!isFiltered(list)}
        onClick={clear}
      />
      {reversed && (
        <p className="history-bar-problem loss" role="alert">
          {t('books.reversed')}
        </p>
      )}
    </div>
  );
}
