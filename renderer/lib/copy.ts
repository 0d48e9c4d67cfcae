import type { LocalCopy } from '#shared/ipc/copies.ts';
import type { Page } from './feature.ts';
import {
  FINANCE_PATH,
  HISTORY_PATH,
  PARTS_PATH,
  PORTFOLIO_PATH,
  REGISTER_PATH,
  SETTINGS_PATH,
} from './paths.ts';
import { useTerminal } from './terminal.ts';

/** Where an open copy starts. */
export const COPY_HOME_PATH = PORTFOLIO_PATH;

/** The pages that need nothing but the books. */
const COPY_PATHS: ReadonlySet<string> = new Set([
  COPY_HOME_PATH,
  PARTS_PATH,
  '/user/returns',
  FINANCE_PATH,
  HISTORY_PATH,
  '/user/statement',
  REGISTER_PATH,
  '/verify-certificate',
  SETTINGS_PATH,
]);

/** The local copy that is open, read-only, in place of a marketplace. */
export function useOpenCopy(): LocalCopy | null {
  return useTerminal((state) => state.copy);
}

/** Returns whether a page can be shown now: any can, unless a copy is open. */
export function useAvailable(): (page: Pick<Page, 'path'>) => boolean {
  const copy = useOpenCopy();
  return ({ path }) => !copy || COPY_PATHS.has(path);
}
