import { EventEmitter } from 'node:events';
import type { LiveEvent } from '#shared/contract/events.ts';

/** The marketplace's events, each once and in order. */
export class Live extends EventEmitter<{ events: [readonly LiveEvent[]] }> {}
