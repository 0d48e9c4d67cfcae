export interface PlatformTables {
  /** Exactly one row. */
  marketplace: { singleton: 1; id: string; epoch: string; secret: string; play_money: 0 | 1 };
  /** At most one row, which no backup holds. */
  token_secret: { singleton: 1; secret: string };
  /** `value` is JSON. */
  settings: { name: string; value: string };
  throttles: { key: string; count: number; resets_at: number };
}

declare module '#server/platform/database/tables.ts' {
  interface Tables extends PlatformTables {}
}
