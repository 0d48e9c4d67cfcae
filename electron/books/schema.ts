import { LINK_FILLS } from './link-fills.ts';

/** Append only: `user_version` counts how many a file has had. Amounts are cents, rates millionths, instants ms. */
export const migrations: readonly string[] = [
  `CREATE TABLE feed (
     id INTEGER PRIMARY KEY CHECK (id = 1),
     epoch TEXT,
     rate INTEGER,
     synced_at INTEGER
   ) STRICT;
   INSERT INTO feed (id) VALUES (1);

   CREATE TABLE paintings (
     id TEXT PRIMARY KEY,
     label TEXT NOT NULL,
     prices TEXT NOT NULL
   ) STRICT;

   CREATE TABLE activity (
     seq INTEGER PRIMARY KEY,
     t INTEGER NOT NULL,
     kind TEXT NOT NULL,
     status TEXT NOT NULL,
     reference_id TEXT NOT NULL,
     painting_id TEXT,
     market INTEGER,
     payment_method TEXT,
     quantity INTEGER NOT NULL,
     part_price INTEGER,
     listing_currency TEXT,
     currency TEXT NOT NULL,
     fee INTEGER NOT NULL,
     total_amount INTEGER NOT NULL,
     parts_change INTEGER NOT NULL,
     wallet_change INTEGER NOT NULL,
     rate INTEGER,
     note TEXT
   ) STRICT;
   CREATE INDEX activity_by_kind ON activity (kind, t);
   CREATE INDEX activity_by_painting ON activity (painting_id, t);`,
  `CREATE INDEX activity_by_time ON activity (t);
   CREATE INDEX activity_withdrawal_steps ON activity (reference_id) WHERE kind = 'WITHDRAWAL';`,
  // A series is a painting's prices or the rates, as arrays of little-endian numbers: 32-bit days, 64-bit amounts.
  // It is one row, since reports read it whole.
  `ALTER TABLE paintings DROP COLUMN prices;
   ALTER TABLE feed ADD COLUMN priced_day INTEGER;
   ALTER TABLE feed ADD COLUMN certified_seq INTEGER NOT NULL DEFAULT 0;

   CREATE TABLE series (
     id TEXT PRIMARY KEY,
     version TEXT NOT NULL,
     days BLOB NOT NULL,
     amounts BLOB NOT NULL
   ) STRICT;

   CREATE TABLE certificates (
     reference_id TEXT PRIMARY KEY,
     code TEXT NOT NULL
   ) STRICT;

   CREATE TABLE certificate_pictures (
     digest TEXT PRIMARY KEY,
     content BLOB NOT NULL
   ) STRICT;`,
  `CREATE TABLE activity_blocks (
     name TEXT NOT NULL,
     block INTEGER NOT NULL,
     data ANY NOT NULL,
     PRIMARY KEY (name, block)
   ) STRICT;`,
  `CREATE INDEX activity_incomplete ON activity (seq) WHERE status <> 'COMPLETED' AND painting_id IS NOT NULL;`,
  `CREATE TABLE kept_positions (
     method TEXT PRIMARY KEY,
     seq INTEGER NOT NULL,
     positions TEXT NOT NULL
   ) STRICT;`,
  // Rows state their effects. Those already here are given what release 0.1.0 meant by their kind.
  `CREATE TABLE kinds (
     kind TEXT PRIMARY KEY,
     en TEXT NOT NULL,
     fr TEXT NOT NULL
   ) STRICT;
   INSERT INTO kinds SELECT * FROM (VALUES
     ('PURCHASE', 'Parts purchase', 'Achat de parts'),
     ('SALE', 'Parts sale', 'Vente de parts'),
     ('DIVIDEND', 'Dividend', 'Dividende'),
     ('DEPOSIT', 'Deposit', 'Dépôt'),
     ('WITHDRAWAL', 'Withdrawal', 'Retrait'),
     ('CHARGEBACK', 'Chargeback', 'Rétrofacturation'),
     ('REPAYMENT', 'Debt repayment', 'Remboursement de dette'),
     ('EXCHANGE', 'Exchange difference on a bid', 'Écart de change sur un ordre d’achat')
   ) WHERE EXISTS (SELECT 1 FROM activity WHERE kind = column1);

   ALTER TABLE activity ADD COLUMN signed_amount INTEGER NOT NULL DEFAULT 0;
   ALTER TABLE activity ADD COLUMN lots TEXT NOT NULL DEFAULT 'none';
   ALTER TABLE activity ADD COLUMN reverses INTEGER;
   UPDATE activity SET
     signed_amount = CASE
       WHEN kind = 'EXCHANGE' THEN wallet_change
       WHEN status = 'REJECTED' THEN 0
       WHEN kind IN ('PURCHASE', 'WITHDRAWAL', 'REPAYMENT') THEN -total_amount
       ELSE total_amount END,
     lots = CASE kind
       WHEN 'PURCHASE' THEN 'acquire' WHEN 'SALE' THEN 'dispose' WHEN 'DIVIDEND' THEN 'income'
       WHEN 'CHARGEBACK' THEN 'reverse' ELSE 'none' END,
     reverses = iif(kind = 'CHARGEBACK', (
       SELECT min(seq) FROM activity AS purchase INDEXED BY activity_by_painting
       WHERE purchase.painting_id IS activity.painting_id AND purchase.reference_id = activity.reference_id
         AND purchase.kind = 'PURCHASE'), NULL);`,
  `DROP TABLE activity_blocks;
   DROP TABLE kept_positions;
   DROP INDEX activity_incomplete;
   DROP INDEX activity_withdrawal_steps;
   DROP INDEX activity_by_painting;
   CREATE INDEX activity_by_painting ON activity (painting_id, t, seq, parts_change);
   CREATE INDEX activity_steps ON activity (reference_id, kind) WHERE status <> 'COMPLETED';`,
  `CREATE INDEX activity_income ON activity (t) WHERE lots IN ('income', 'reverse');`,
  `ALTER TABLE activity ADD COLUMN bid_id TEXT;
   ALTER TABLE activity ADD COLUMN first_fill INTEGER;
   ALTER TABLE activity ADD COLUMN followed INTEGER NOT NULL DEFAULT 0;
   ALTER TABLE feed ADD COLUMN linked_seq INTEGER NOT NULL DEFAULT 0;
   CREATE TABLE orders (
     reference TEXT PRIMARY KEY,
     first_seq INTEGER NOT NULL,
     last_seq INTEGER NOT NULL
   ) STRICT, WITHOUT ROWID;
   CREATE INDEX activity_fills ON activity (first_fill) WHERE first_fill NOT NULL;
   CREATE INDEX activity_without_bid ON activity (seq)
     WHERE kind = 'PURCHASE' AND bid_id IS NULL AND reference_id GLOB 'FIL*';
   ${LINK_FILLS}`,
  `CREATE INDEX activity_disposals ON activity (t) WHERE lots = 'dispose';`,
];
