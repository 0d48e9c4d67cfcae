import { useTerminal } from './terminal.ts';

/** Stands for any masked figure. Its length is fixed, so that it does not give away a size. */
export const MASK = '•••••';

/** Whether the member's own amounts and holdings are to be masked. Market prices never are. */
export function usePrivacy(): boolean {
  return useTerminal((state) => state.preferences.privacy);
}
