import { createStore, useStore } from './store.ts';
import { usePaging, type Paging } from './use-paging.ts';

export interface ListChoices {
  readonly search?: string | undefined;
  readonly sort: string;
  readonly order: 'asc' | 'desc';
}

export interface List<Choices extends ListChoices> {
  readonly choices: Choices;
  /** Any change goes back to the first page. */
  readonly choose: (change: Partial<Choices>) => void;
  /** Undoes the search and the filters, and keeps the order. Undefined if there are none. */
  readonly clear: (() => void) | undefined;
  readonly paging: Paging;
}

const views = createStore<Readonly<Record<string, { choices: ListChoices; first: number } | undefined>>>({});

/**
 * One list's search, filters, order and page. They outlive the screen, so a member comes back to what they left.
 * Lists of one `name` share their page size, and `subject` tells them apart.
 */
export function useList<Choices extends ListChoices>(
  name: string,
  defaultSize: number,
  defaults: Choices,
  subject = '',
): List<Choices> {
  const paging = usePaging(name, defaultSize);
  const key = `${name}/${subject}`;
  const view = useStore(views)[key];
  const choices = { ...defaults, ...view?.choices };
  const show = (next: ListChoices, first = 0): void =>
    views.set({ ...views.get(), [key]: { choices: next, first } });
  const { sort, order, ...filters } = choices;
  const { limit } = paging.range;
  return {
    choices,
    choose: (change) => show({ ...choices, ...change }),
    clear: Object.values(filters).some(Boolean) ? () => show({ sort, order }) : undefined,
    paging: {
      ...paging,
      range: { limit, offset: Math.floor((view?.first ?? 0) / limit) * limit },
      setOffset: (offset) => show(choices, offset),
    },
  };
}
