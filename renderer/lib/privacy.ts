import { masking } from './display.ts';
import { useStore } from './store.ts';

export { MASK } from '#shared/privacy.ts';

/** Whether the member's own amounts and holdings are to be masked. Market prices never are. */
export function usePrivacy(): boolean {
  return useStore(masking);
}
