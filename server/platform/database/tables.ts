/**
 * Every table. Each domain adds its own to this interface, in its `tables.ts`.
 * On both engines, amounts are cents, instants are UTC milliseconds, days are `YYYY-MM-DD` and flags are 0 or 1.
 */
export interface Tables {}
