import type { Migration } from './migration.ts';

/** A bid's receipt lists its fills. */
export const purchasesByBid: Migration = () => [
  `create index purchases_by_bid on purchases (bid) where bid is not null`,
];
