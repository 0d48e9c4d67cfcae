import { createLastingStore } from './store.ts';

/** The zone of every instant on screen, as `Intl` takes it: undefined is the system's. It follows the preference. */
export const shownZone = createLastingStore<string | undefined>(undefined);
