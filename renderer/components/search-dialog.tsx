import './search-dialog.css';
import { SearchIcon } from '@blueprintjs/icons';
import { useId, useLayoutEffect, useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { searchIn, type Searchable } from '../lib/search.ts';

const MAX_SHOWN = 60;

export interface Choice extends Searchable {
  readonly id: string;
  /** At the far end of its row. */
  readonly aside?: ReactNode;
  readonly choose: () => void;
}

interface Props {
  readonly title: string;
  readonly placeholder: string;
  readonly choices: readonly Choice[];
  /** Said under the list, in place of the keys to use. */
  readonly note?: string | undefined;
  readonly onQuery?: (query: string) => void;
  readonly onClose: () => void;
}

function reveal(option: HTMLElement | null): void {
  option?.scrollIntoView({ block: 'nearest' });
}

/** Blueprint's buttons click when Enter comes up, and the focus may be back on one by then. */
function swallowEnterRelease(): void {
  const swallow = (event: globalThis.KeyboardEvent): void => {
    if (event.key !== 'Enter') return;
    event.stopPropagation();
    removeEventListener('keyup', swallow, true);
  };
  addEventListener('keyup', swallow, true);
}

/** Finds one choice among many as the member types. It is open for as long as it is rendered. */
export function SearchDialog({ title, placeholder, choices, note, onQuery, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  // The browser's own dialog gives the focus back as it closes, so a choice can then put it where it likes.
  const dialog = useRef<HTMLDialogElement>(null);
  const [query, setQuery] = useState('');
  const [pointed, point] = useState<string>();
  const search = useMemo(() => searchIn(choices), [choices]);
  const found = search(query);
  const shown = found.slice(0, MAX_SHOWN);
  const active = shown.find((choice) => choice.id === pointed) ?? shown[0];
  useLayoutEffect(() => dialog.current?.showModal(), []);

  function close(choice?: Choice): void {
    dialog.current?.close();
    onClose();
    choice?.choose();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && active) point(shown.at((shown.indexOf(active) + step) % shown.length)?.id);
    else if (event.key === 'Enter' && active) {
      swallowEnterRelease();
      close(active);
    } else if (event.key === 'Escape') close();
    else if (event.key !== 'Tab') return;
    event.preventDefault();
  }

  return (
    <dialog ref={dialog} className="search-dialog" aria-label={title} closedby="any" onClose={onClose}>
      <header>
        <SearchIcon />
        <input
          role="combobox"
          aria-label={title}
          aria-autocomplete="list"
          aria-expanded={shown.length > 0}
          aria-controls={id}
          aria-activedescendant={active && `${id}-${shown.indexOf(active)}`}
          placeholder={placeholder}
          maxLength={100}
          value={query}
          onChange={({ target }) => {
            setQuery(target.value);
            point(undefined);
            onQuery?.(target.value);
          }}
          onKeyDown={onKeyDown}
        />
      </header>
      <ul
        id={id}
        role="listbox"
        aria-label={title}
        hidden={!active}
        onMouseDown={(event) => event.preventDefault()}
      >
        {shown.map((choice, index) => (
          <li
            key={choice.id}
            id={`${id}-${index}`}
            ref={choice === active ? reveal : undefined}
            role="option"
            aria-selected={choice === active}
            onMouseUp={() => close(choice)}
          >
            <span>
              {choice.label} <span className="muted">{choice.detail}</span>
            </span>
            <span className="muted">{choice.aside}</span>
          </li>
        ))}
      </ul>
      <footer className="muted">
        <span role="status">{active ? t('finder.found', { count: found.length }) : t('finder.none')}</span>
        <span>{note ?? t('finder.keys')}</span>
      </footer>
    </dialog>
  );
}
