const IS_NEW = `seq > (SELECT linked_seq FROM feed)`;
const ORDER = `iif(kind = 'SALE', reference_id, bid_id)`;
const CONTINUED = `(SELECT first_fill FROM activity AS added NOT INDEXED WHERE added.${IS_NEW})`;

/**
 * Ties together the fills of each order that has several: `first_fill` is the `seq` of the first, and all but the last
 * are `followed`. It runs once after a sync's last page, since an index of references would slow every page down.
 */
export const LINK_FILLS = `
  INSERT INTO orders SELECT ${ORDER} AS reference, min(seq), max(seq) FROM activity NOT INDEXED
    WHERE ${IS_NEW} AND reference NOT NULL GROUP BY reference
    ON CONFLICT DO UPDATE SET last_seq = excluded.last_seq;
  UPDATE activity NOT INDEXED SET first_fill = first_seq, followed = seq < last_seq FROM orders
    WHERE ${IS_NEW} AND reference = ${ORDER} AND first_seq < last_seq;
  UPDATE activity SET first_fill = seq WHERE seq IN ${CONTINUED} AND first_fill IS NULL;
  UPDATE activity SET followed = 1 WHERE first_fill IN ${CONTINUED} AND NOT ${IS_NEW} AND NOT followed;
  UPDATE feed SET linked_seq = (SELECT coalesce(max(seq), 0) FROM activity);`;
