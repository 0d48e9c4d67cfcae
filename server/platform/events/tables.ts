import type { Generated } from 'kysely';

/** It points at what changed. What a stream is told is read when it is sent. */
export interface EventRecord {
  kind: 'trade' | 'painting' | 'order' | 'activity' | 'alerts' | 'gifts' | 'notices' | 'offers' | 'market';
  painting_id: string | null;
  /** Whose order, activity or alerts it is about. */
  member_id: string | null;
  /** The `seq` of the trade or of the activity row. */
  number: number | null;
}

export interface EventTables {
  /** `seq` is null until the event has been committed and numbered. */
  events: EventRecord & { id: Generated<number>; seq: number | null; at: number };
  /** The events after `pruned`, up to `head`, are all there. */
  event_log: { singleton: 1; head: number; pruned: number };
}

declare module '#server/platform/database/tables.ts' {
  interface Tables extends EventTables {}
}
