import { appendOnly, type Migration } from './migration.ts';

const nameBids = `update activity set bid = (select bid from purchases where purchases.reference = activity.reference)
  where kind = 'PURCHASE' and reference like 'FIL%'`;

/** A purchase names the standing bid that made it, as a sale has always borne the reference of its ask. */
export const activityBid: Migration = (engine) => [
  `alter table activity add column bid text`,
  ...(engine === 'postgres'
    ? [
        `alter table activity disable trigger activity_append_only`,
        nameBids,
        `alter table activity enable trigger activity_append_only`,
      ]
    : [
        `drop trigger activity_no_update`,
        `drop trigger activity_no_delete`,
        nameBids,
        ...appendOnly(engine, 'activity'),
      ]),
];
