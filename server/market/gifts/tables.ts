import type { Generated, Selectable } from 'kysely';
import type { GiftState } from '#shared/gifts.ts';

export interface GiftTables {
  /** Its state changes only under its painting's lock. While it is pending, its parts are in the giver's `held`. */
  gifts: {
    id: Generated<number>;
    reference: string;
    painting_id: string;
    parts: number;
    giver_id: string;
    /** Both names are kept as they were, for the deed. */
    giver_name: string;
    to_email: string;
    /** Who accepted or declined it. Until then it belongs to the address, and to no account. */
    recipient_id: string | null;
    recipient_name: string | null;
    message: string;
    /** Cents of the listing currency, like `mark_value`. Null stands for the mark, until it is accepted. */
    declared_value: number | null;
    /** What the parts were worth when it was offered, and then when it was accepted. */
    mark_value: number;
    state: GiftState;
    offered_at: number;
    expires_at: number;
    closed_at: number | null;
    /** The code of the recipient's certificate, as first issued. */
    certificate: string | null;
  };
}

export type GiftRecord = Selectable<GiftTables['gifts']>;

declare module '#server/platform/database/tables.ts' {
  interface Tables extends GiftTables {}
}
