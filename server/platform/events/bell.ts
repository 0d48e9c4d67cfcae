import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql, type Kysely } from 'kysely';
import type { DatabaseLocation } from '../database/open.ts';
import { keepSession } from '../database/session.ts';
import type { Tables } from '../database/tables.ts';

const CHANNEL = 'cimaise_events';
const NOTIFY_GAP_MS = 25;

/** Tells every node that the log has grown. It carries nothing, so a ring that is lost only makes events late. */
export class Bell {
  readonly #db: Kysely<Tables>;
  readonly #location: DatabaseLocation;
  readonly #local = new EventEmitter<{ ring: [] }>();
  #resting = false;
  #owed = false;

  constructor(db: Kysely<Tables>, location: DatabaseLocation) {
    this.#db = db;
    this.#location = location;
  }

  /**
   * Call it after the commit: transactions that notify commit one at a time, across the whole database. Rings that
   * come close together make one notification. It never fails.
   */
  readonly ring = async (): Promise<void> => {
    this.#local.emit('ring');
    if (this.#location.engine === 'postgres') await this.#notify();
  };

  async #notify(): Promise<void> {
    this.#owed = this.#resting;
    if (this.#resting) return;
    this.#resting = true;
    await sql`notify ${sql.id(CHANNEL)}`.execute(this.#db).catch(() => undefined);
    void sleep(NOTIFY_GAP_MS).then(() => {
      this.#resting = false;
      return this.#owed ? this.#notify() : undefined;
    });
  }

  /** Calls `heard` at each ring, and whenever other processes come into or go out of hearing. */
  listen(heard: () => void, report: (error: unknown) => void): Hearing {
    const stopping = new AbortController();
    const location = this.#location;
    let hearsOthers = false;
    this.#local.on('ring', heard);
    const session =
      location.engine === 'postgres'
        ? keepSession(
            { url: location.url, name: 'events', stop: stopping.signal },
            async (client, over) => {
              await client.on('notification', heard).query(`listen ${CHANNEL}`);
              hearsOthers = true;
              heard();
              if (!over.aborted) await once(over, 'abort');
              hearsOthers = false;
              heard();
            },
            report,
          )
        : undefined;
    return {
      hearsOthers: () => hearsOthers,
      stop: async () => {
        this.#local.off('ring', heard);
        stopping.abort();
        await session;
      },
    };
  }
}

export interface Hearing {
  /** False on SQLite, and while PostgreSQL is out of reach. */
  hearsOthers(): boolean;
  stop(): Promise<void>;
}
