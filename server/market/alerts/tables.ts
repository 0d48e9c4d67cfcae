import type { Generated, Selectable } from 'kysely';
import type { Condition, Followed } from '#shared/alerts/alerts.ts';

export interface AlertTables {
  alerts: {
    member_id: string;
    id: string;
    painting_id: string;
    kind: Condition['kind'];
    /** With `threshold`, which is in the listing currency, null unless it is a price alert. */
    follows: Followed | null;
    threshold: number | null;
    /** A `GONE` alert was removed or cleared. It stays while its mail is due, and for good if it was imported. */
    state: 'WAITING' | 'FIRED' | 'GONE';
    /** A terminal kept it first, and may send it again. */
    imported: 0 | 1;
    created_at: number;
    /** The painting's `trade_count` when the alert stopped waiting. */
    ended_at_trade: number | null;
    fired_at: number | null;
    /** The price that fired it. */
    price: number | null;
    seen: Generated<0 | 1>;
    mail_due: Generated<0 | 1>;
  };
}

export type AlertRecord = Selectable<AlertTables['alerts']>;

declare module '#server/platform/database/tables.ts' {
  interface Tables extends AlertTables {}
}
