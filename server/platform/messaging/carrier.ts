import type { Selectable } from 'kysely';
import { SECOND_MS } from '#shared/time.ts';
import type { MessagingTables } from './tables.ts';

export const CARRIER_TIMEOUT_MS = 20 * SECOND_MS;

export type Queued = Selectable<MessagingTables['outbox']>;

/** Hands a message to the outside world, or throws. */
export type Carrier = (message: Queued) => Promise<void>;

/** The recipient is at fault, or the message has expired, so trying again cannot help. Any other error is retried. */
export class Undeliverable extends Error {}
