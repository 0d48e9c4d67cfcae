import { useState } from 'react';
import { useLocation, useSearchParams, type Location } from 'react-router';
import type { HistoryTab } from '#shared/contract/books.ts';
import { historyList, type HistoryList } from '#shared/ipc/books.ts';
import { useLanguage, useTerminal } from './terminal.ts';

/** The name of each choice in the address. */
const parameters = {
  search: 'search',
  from: 'from',
  to: 'to',
  painting: 'work',
  artist: 'artist',
  kind: 'kind',
  sort: 'sort',
  order: 'order',
} as const;

type Choice = keyof typeof parameters;
type Choices = Pick<HistoryList, Choice>;

const FILTERS = ['search', 'from', 'to', 'painting', 'artist', 'kind'] as const;

export interface HistoryView {
  readonly list: HistoryList;
  readonly choose: (change: Choices) => void;
  /** Undoes the search and the filters, and keeps the order. */
  readonly clear: () => void;
}

export function isFiltered(list: HistoryList): boolean {
  return FILTERS.some((filter) => list[filter]);
}

/** The address follows a choice a moment later, which is too late for a field that is being typed in. */
interface Held {
  readonly choices: Choices;
  /** They hold at the location where the first was made, and at those that they led to, which bear the mark. */
  readonly from: Location;
  readonly mark: string;
}

/** What makes no sense in an address is left out. */
function readChoices(address: URLSearchParams): Choices {
  return Object.fromEntries(
    Object.entries(parameters).flatMap(([choice, name]) => {
      const { data } = historyList.shape[choice as Choice].safeParse(address.get(name));
      return data ? [[choice, data]] : [];
    }),
  );
}

/** The search, filters and order of a list. They are kept in the address, so they survive back and forward. */
export function useHistoryView(tab: HistoryTab): HistoryView {
  const [address, setAddress] = useSearchParams();
  const location = useLocation();
  const [latest, hold] = useState<Held>();
  const held = latest && (location === latest.from || location.state === latest.mark) ? latest : undefined;
  const current = held?.choices ?? readChoices(address);
  const language = useLanguage();
  const timeZone = useTerminal((state) => state.preferences.timeZone) ?? undefined;

  function choose(change: Choices): void {
    const choices = { ...current, ...change };
    const next = new URLSearchParams(address);
    for (const [choice, name] of Object.entries(parameters)) {
      const value = choices[choice as Choice];
      if (value) next.set(name, value);
      else next.delete(name);
    }
    const { from, mark } = held ?? { from: location, mark: crypto.randomUUID() };
    hold({ from, mark, choices });
    setAddress(next, { replace: true, state: mark });
  }

  return {
    list: { ...current, tab, language, timeZone, byOrder: true },
    choose,
    clear: () => choose(Object.fromEntries(FILTERS.map((filter) => [filter, undefined]))),
  };
}
