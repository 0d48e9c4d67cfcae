import { useState } from 'react';
import { updatePreferences } from './preferences.ts';
import { terminalState, useTerminal } from './terminal.ts';

export interface Paging {
  /** Spread it into a query's input. */
  readonly range: { readonly offset: number; readonly limit: number };
  readonly defaultSize: number;
  readonly setOffset: (offset: number) => void;
  readonly setSize: (size: number) => void;
}

/** The page on view in one list. Its size is remembered under `name`. */
export function usePaging(name: string, defaultSize: number): Paging {
  const limit = useTerminal((state) => state.preferences.pageSizes[name]) ?? defaultSize;
  const [first, setOffset] = useState(0);
  return {
    range: { offset: first - (first % limit), limit },
    defaultSize,
    setOffset,
    setSize: (size) =>
      updatePreferences({ pageSizes: { ...terminalState().preferences.pageSizes, [name]: size } }),
  };
}

/** Pages a list that is held whole. If the list shrinks under the page on view, its last page shows. */
export function usePageOf<Row>(
  name: string,
  defaultSize: number,
  all: readonly Row[],
): { rows: readonly Row[]; total: number; paging: Paging } {
  const paging = usePaging(name, defaultSize);
  const { limit } = paging.range;
  const offset = Math.min(paging.range.offset, Math.max(0, Math.ceil(all.length / limit) - 1) * limit);
  return {
    rows: all.slice(offset, offset + limit),
    total: all.length,
    paging: { ...paging, range: { offset, limit } },
  };
}
