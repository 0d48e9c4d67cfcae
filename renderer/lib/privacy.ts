import { useTerminal } from './terminal.ts';

export { MASK } from '#shared/privacy.ts';

/** Whether the member's own amounts and holdings are to be masked. Market prices never are. */
export function usePrivacy(): boolean {
  return useTerminal((state) => state.preferences.privacy);
}
