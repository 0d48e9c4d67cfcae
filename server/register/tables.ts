import type { Occasion } from '#shared/office/commands/register.ts';
import type { Entry } from '#shared/register/entry.ts';

export interface RegisterTables {
  /** One for each epoch of the marketplace, so a restore starts another. Its row's lock guards its entries and tiles. */
  register_logs: {
    number: number;
    epoch: string;
    origin: string;
    /** The ledger's last entry when it started. Earlier votes and payouts get no seal in it. */
    after_entry: number;
    size: number;
    /** The signed note for `size` entries. */
    checkpoint: string;
  };
  /** Append-only. */
  register_entries: {
    log: number;
    position: number;
    painting_id: string | null;
    kind: Entry['kind'];
    number: number;
    entry: string;
  };
  /** The last tile of each level is still growing. */
  register_tiles: { log: number; level: number; position: number; hashes: Uint8Array };
  seals: {
    log: number;
    painting_id: string;
    number: number;
    occasion: Occasion;
    /** The offer, dividend or settlement that called for it. */
    reference: string | null;
    at: number;
    /** The last ledger entry that the seal counts. */
    through_entry: number;
    /** The painting's parts. Null from when the seal is begun until it is in the log. */
    total: number | null;
  };
  /** What a member, or the issuer, gained or lost since the seal before. Any seal's list is rebuilt from these. */
  seal_changes: { log: number; painting_id: string; owner: string; seal: number; parts: number };
  /** A painting's last seal in the log, with the list that all its holders ask for. */
  latest_seals: { log: number; painting_id: string; number: number; list: string };
  /** What a member's lines rest on. An erasure blanks `email` and `salt`, and keeps `holder`, their hash. */
  register_holders: { member_id: string; holder: string; email: string; salt: string };
  /** Paintings whose parts have moved since their last seal was begun. A trigger on `balances` adds them. */
  unsealed_paintings: { painting_id: string };
}

export type Log = RegisterTables['register_logs'];
export type Seal = RegisterTables['seals'];

declare module '#server/platform/database/tables.ts' {
  interface Tables extends RegisterTables {}
}
