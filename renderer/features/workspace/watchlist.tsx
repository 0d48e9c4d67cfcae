import { Button, InputGroup } from '@blueprintjs/core';
import { SearchIcon, SmallCrossIcon } from '@blueprintjs/icons';
import './watchlist.css';
import { useDeferredValue, useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PaintingImage } from '#renderer/components/painting-image.tsx';
import { SaleState } from '#renderer/components/sale-state.tsx';
import { useApi } from '#renderer/lib/queries.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { useTradedPainting } from '#renderer/lib/use-painting.ts';
import type { Painting } from '#shared/contract/catalogue.ts';
import { hasEnded } from '#shared/parts.ts';
import { MAX_TEXT_LENGTH } from '#shared/rules/fields.ts';
import { Change } from './change.tsx';
import type { Desk } from './desk.ts';
import { MovingPrice } from './moving-price.tsx';
import { moveFocus, PaneNote, PaneWait } from './pane.tsx';

const MATCHES = 12;

function rowsIn(element: Element): HTMLElement[] {
  return [...element.querySelectorAll<HTMLElement>('.watch-row')];
}

export function Watchlist({ desk, onToggle }: { desk: Desk; onToggle: (id: string) => void }): ReactNode {
  const { t } = useTranslation('workspace');
  const [typed, setTyped] = useState('');
  const search = useDeferredValue(typed.trim());
  const field = useRef<HTMLInputElement>(null);
  const { watchlist, paintingId, choose } = desk;
  const tabStop = watchlist.find((id) => id === paintingId) ?? watchlist[0];

  function onKeyDown(event: KeyboardEvent): void {
    const rows = rowsIn(event.currentTarget);
    if (event.key === 'Escape') setTyped('');
    else if (event.target === field.current) {
      if (event.key === 'ArrowDown' || event.key === 'Enter') {
        event.preventDefault();
        rows[0]?.focus();
      }
    } else {
      const reached = moveFocus(event, rows);
      if (!search) reached?.click();
    }
  }

  function add(id: string): void {
    if (!watchlist.includes(id)) onToggle(id);
    choose(id);
    setTyped('');
    field.current?.focus();
  }

  return (
    <div className="watchlist" role="presentation" onKeyDown={onKeyDown}>
      <InputGroup
        type="search"
        size="small"
        inputRef={field}
        leftIcon={<SearchIcon />}
        aria-label={t('add')}
        placeholder={t('add')}
        maxLength={MAX_TEXT_LENGTH}
        value={typed}
        onValueChange={setTyped}
      />
      <p className="watch-head">
        <span className="eyebrow" aria-hidden>
          {t('watchlist')}
        </span>
        <span title={t('dayHint')}>{t('day')}</span>
      </p>
      {search && <Matches search={search} onChoose={add} />}
      {!search && desk.loading && <PaneWait />}
      {!search && !desk.loading && watchlist.length === 0 && <PaneNote>{t('emptyList')}</PaneNote>}
      {!search && watchlist.length > 0 && (
        <ul className="plain-list">
          {watchlist.map((id) => (
            <Watched
              key={id}
              id={id}
              chosen={id === paintingId}
              tabStop={id === tabStop}
              onChoose={choose}
              onRemove={onToggle}
            />
          ))}
        </ul>
      )}
    </div>
  );
}

function Matches({ search, onChoose }: { search: string; onChoose: (id: string) => void }): ReactNode {
  const { t } = useTranslation('workspace');
  const { data, error } = useApi('paintings.market', { search, limit: MATCHES }, { keepPrevious: true });
  if (!data) return <PaneWait error={error} />;
  if (data.data.paintings.length === 0) return <PaneNote>{t('noMatch')}</PaneNote>;
  return (
    <ul className="plain-list watch-matches">
      {data.data.paintings.map((painting) => (
        <li key={painting.id}>
          <button type="button" className="watch-row" onClick={() => onChoose(painting.id)}>
            <Line painting={painting} />
          </button>
        </li>
      ))}
    </ul>
  );
}

interface WatchedProps {
  readonly id: string;
  readonly chosen: boolean;
  readonly tabStop: boolean;
  readonly onChoose: (id: string) => void;
  readonly onRemove: (id: string) => void;
}

/** Each row follows its own painting, so that a trade renders one row. */
function Watched({ id, chosen, tabStop, onChoose, onRemove }: WatchedProps): ReactNode {
  const { t } = useTranslation(['workspace', 'common']);
  const language = useLanguage();
  const { painting, error } = useTradedPainting(id);
  const row = useRef<HTMLLIElement>(null);
  const title = painting?.title[language] ?? t(error ? 'unavailable' : 'common:loading');
  const tabIndex = tabStop ? 0 : -1;
  useEffect(() => {
    if (chosen) row.current?.scrollIntoView({ block: 'nearest' });
  }, [chosen]);
  return (
    <li ref={row}>
      <button
        type="button"
        className="watch-row"
        aria-current={chosen}
        tabIndex={tabIndex}
        onClick={() => onChoose(id)}
      >
        {painting ? <Line painting={painting} /> : <span className="watch-pending muted">{title}</span>}
      </button>
      <Button
        className="watch-remove"
        size="small"
        variant="minimal"
        icon={<SmallCrossIcon />}
        aria-label={t('remove', { title })}
        tabIndex={tabIndex}
        onClick={() => onRemove(id)}
      />
    </li>
  );
}

function Line({ painting }: { painting: Painting }): ReactNode {
  const title = painting.title[useLanguage()];
  return (
    <>
      <PaintingImage file={painting.cover_thumb} alt="" size="thumb" />
      <span className="watch-name" title={`${title} · ${painting.artist.name}`}>
        <span className="watch-title serif">{title}</span>{' '}
        <span className="watch-artist muted">{painting.artist.name}</span>
      </span>
      <MovingPrice value={painting.listing_price} />
      <span className="watch-change">
        {hasEnded(painting) ? <SaleState painting={painting} /> : <Change value={painting.day_percentage} />}
      </span>
    </>
  );
}
