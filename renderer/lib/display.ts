import type { Language } from '#shared/text.ts';
import { createLastingStore } from './store.ts';

// The terminal sets these from its preferences. The back office, which shares its components, sets them itself.

export const shownLanguage = createLastingStore<Language>('en');

/** Whether the privacy switch is on. */
export const masking = createLastingStore(false);
