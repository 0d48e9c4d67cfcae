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
