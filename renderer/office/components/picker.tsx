import { InputGroup, type InputGroupProps } from '@blueprintjs/core';
import { SearchIcon } from '@blueprintjs/icons';
import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useRead } from '../lib/commands.ts';
import { useLanguage, useText } from '../lib/language.ts';
import { useAfterTyping } from '../lib/use-after-typing.ts';
import { texts } from './texts.ts';

const SUGGESTIONS = 6;

interface Suggestion {
  /** What the command takes. */
  readonly value: string;
  readonly label: string;
}

interface Props extends Pick<InputGroupProps, 'id' | 'aria-invalid' | 'aria-describedby'> {
  readonly value: string;
  readonly onChange: (value: string) => void;
}

/** A text field with suggestions. Only a click or the arrows choose one: what is typed is never swapped for a guess. */
function Picker({
  found,
  value,
  onChange,
  ...input
}: Props & { found: readonly Suggestion[]; placeholder: string }): ReactNode {
  const listId = useId();
  const [typing, setTyping] = useState(false);
  const [pointed, setPointed] = useState<string>();
  const named = found.find((each) => each.value.toLowerCase() === value.trim().toLowerCase());
  const open = typing && !named && value.trim() !== '' && found.length > 0;
  const at = open ? found.findIndex((each) => each.value === pointed) : -1;
  const active = found[at];

  function change(text: string, typed: boolean): void {
    setTyping(typed);
    setPointed(undefined);
    onChange(text);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!open) return;
    if (event.key === 'ArrowDown') setPointed(found[(at + 1) % found.length]?.value);
    else if (event.key === 'ArrowUp') setPointed(found.at(Math.max(at, 0) - 1)?.value);
    else if (event.key === 'Enter' && active) change(active.value, false);
    else if (event.key === 'Escape') setTyping(false);
    else return;
    // Neither the form nor its dialog should act on the key too.
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <div className="country-picker command-picker">
      <InputGroup
        {...input}
        size="large"
        role="combobox"
        aria-autocomplete="list"
        aria-expanded={open}
        aria-controls={open ? listId : undefined}
        aria-activedescendant={active && `${listId}-${at}`}
        autoComplete="off"
        spellCheck={false}
        leftIcon={<SearchIcon />}
        value={value}
        onValueChange={(text) => change(text, true)}
        onKeyDown={onKeyDown}
        onBlur={() => setTyping(false)}
      />
      {named && <small role="status">{named.label}</small>}
      {open && (
        <ul
          id={listId}
          role="listbox"
          tabIndex={-1}
          aria-label={input.placeholder}
          onMouseDown={(event) => event.preventDefault()}
        >
          {found.map((each, index) => (
            <li
              key={each.value}
              id={`${listId}-${index}`}
              role="option"
              aria-selected={index === at}
              onMouseUp={() => change(each.value, false)}
            >
              {each.label} <span className="muted">{each.value}</span>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

function useSearch<Name extends 'paintings list' | 'member list'>(name: Name, typed: string) {
  const words = useAfterTyping(typed);
  return useRead(name, { words: [words], limit: SUGGESTIONS }, { enabled: words !== '', keepLast: true })
    .data;
}

export function PaintingPicker(props: Props): ReactNode {
  const t = useText();
  const french = useLanguage() === 'fr';
  const found = useSearch('paintings list', props.value)?.paintings.map(
    ({ symbol, title, title_fr, artist }) => ({
      value: symbol,
      label: `${(french && title_fr) || title}, ${artist}`,
    }),
  );
  return <Picker {...props} placeholder={t(texts.findPainting)} found={found ?? []} />;
}

export function MemberPicker(props: Props): ReactNode {
  const t = useText();
  const found = useSearch('member list', props.value)?.members.map(({ email, name }) => ({
    value: email,
    label: name,
  }));
  return <Picker {...props} placeholder={t(texts.findMember)} found={found ?? []} />;
}
