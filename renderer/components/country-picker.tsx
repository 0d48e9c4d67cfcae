import { InputGroup, type InputGroupProps } from '@blueprintjs/core';
import { useEffect, useId, useMemo, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { countriesIn, searchCountries, type Country } from '../lib/countries.ts';
import { useLanguage } from '../lib/terminal.ts';

const SEARCH_DELAY_MS = 250;

interface Props extends InputGroupProps {
  /** The two-letter code of the chosen country. */
  readonly code: string;
  readonly onChoose: (country: Country) => void;
  /** Shows dial codes, and leaves out the territories that have none. */
  readonly dialling?: boolean;
}

function reveal(option: HTMLElement | null): void {
  option?.scrollIntoView({ block: 'nearest' });
}

/** A combobox of countries. The list follows the typing after a pause, but keys never act on a stale list. */
export function CountryPicker({ code, onChoose, dialling, ...input }: Props): ReactNode {
  const { t } = useTranslation();
  const listId = useId();
  const language = useLanguage();
  const all = useMemo(
    () => countriesIn(language).filter(({ dialCode }) => !dialling || dialCode),
    [language, dialling],
  );
  const [open, setOpen] = useState(false);
  const [typed, setTyped] = useState('');
  const [query, setQuery] = useState('');
  const [pointed, setPointed] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setQuery(typed), SEARCH_DELAY_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  const chosen = all.find((country) => country.code === code);
  const label = chosen && (dialling ? `${chosen.code} ${chosen.dialCode}` : chosen.name);
  const activeIn = (list: Country[], text: string): Country | undefined =>
    list.find((country) => country.code === (pointed ?? (text ? undefined : code))) ?? list[0];
  const shown = useMemo(() => searchCountries(all, query), [all, query]);
  const active = activeIn(shown, query);

  function close(choice?: Country): void {
    if (choice) onChoose(choice);
    setOpen(false);
    setTyped('');
    setQuery('');
    setPointed(undefined);
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const matches = searchCountries(all, typed);
    const current = activeIn(matches, typed);
    if (step) {
      setOpen(true);
      setQuery(typed);
      if (open && current) setPointed(matches.at((matches.indexOf(current) + step) % matches.length)?.code);
    } else if (open && event.key === 'Enter') close(current);
    else if (open && event.key === 'Escape') close();
    else return;
    // Neither the form nor a dialog around it should act on the key too.
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <div className="country-picker">
      <InputGroup
        {...input}
        size="large"
        role="combobox"
        aria-autocomplete="list"
        aria-expanded={open}
        aria-controls={open ? listId : undefined}
        aria-activedescendant={open && active ? `${listId}-${active.code}` : undefined}
        autoComplete="off"
        spellCheck={false}
        placeholder={label ?? t('form.searchCountry')}
        value={open ? typed : (label ?? '')}
        onValueChange={(text) => {
          // Typing after a choice starts a new search.
          setTyped(!open && label && text.startsWith(label) ? text.slice(label.length) : text);
          setPointed(undefined);
          setOpen(true);
        }}
        onFocus={(event) => event.target.select()}
        onClick={() => setOpen(true)}
        onKeyDown={onKeyDown}
        onBlur={() => close(typed || pointed ? activeIn(searchCountries(all, typed), typed) : undefined)}
      />
      {open && (
        <ul
          id={listId}
          role="listbox"
          tabIndex={-1}
          aria-label={t('form.country')}
          onMouseDown={(event) => event.preventDefault()}
        >
          {shown.map((country) => (
            <li
              key={country.code}
              id={`${listId}-${country.code}`}
              ref={country === active ? reveal : undefined}
              role="option"
              aria-selected={country === active}
              onMouseUp={() => close(country)}
            >
              {country.name} {dialling && <span className="muted figure">{country.dialCode}</span>}
            </li>
          ))}
          {shown.length === 0 && (
            <li role="option" aria-selected={false} aria-disabled className="muted">
              {t('form.noCountry')}
            </li>
          )}
        </ul>
      )}
    </div>
  );
}
