import { Classes } from '@blueprintjs/core';
import { createLastingStore } from './store.ts';

/** For what CSS cannot reach, such as a canvas. */
export const darkTheme = createLastingStore(true);

/** The main process sets `prefers-color-scheme` from the member's preference. */
export function followSystemTheme(): void {
  const query = matchMedia('(prefers-color-scheme: dark)');
  const apply = (): void => {
    document.body.classList.toggle(Classes.DARK, query.matches);
    darkTheme.set(query.matches);
  };
  query.addEventListener('change', apply);
  apply();
}

/** The present value of a design token, such as `--accent`. */
export function token(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(name).trim();
}

export const PALETTE_SIZE = 10;

/** The token of a chart's nth colour. */
export function seriesToken(index: number): string {
  return `--series-${index % PALETTE_SIZE}`;
}
