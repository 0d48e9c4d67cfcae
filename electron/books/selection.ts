import type { Database } from 'better-sqlite3';
import type { HistoryList, HistorySort, PaintingLabel } from '#shared/ipc/books.ts';
import { RATE_UNIT } from '#shared/money/rate.ts';
import { startOfDay } from '#shared/start-of-day.ts';
import { fold, type Text } from '#shared/text.ts';
import { kindLabels, paintingLabels } from './rows.ts';

const UNDOES_INCOME = `EXISTS (SELECT 1 FROM activity AS undone WHERE undone.seq = activity.reverses AND undone.lots = 'income')`;

/** What parts earned, and its reversals. The first term is written as the partial index has it. */
const IS_INCOME = `lots IN ('income', 'reverse') AND (lots = 'income' OR ${UNDOES_INCOME})`;

/** A painting's own history: its parts coming and going, and the reversals that found none left to take. */
const MOVES_PARTS = `(parts_change <> 0 OR (lots = 'reverse' AND painting_id IS NOT NULL AND NOT ${UNDOES_INCOME}))`;

/**
 * A transaction that waits for a decision, as a withdrawal does, has a row for each step, and none is `COMPLETED`.
 * A list shows it once: where it was requested, with the status and amount of its latest step.
 */
const STEPS = `FROM activity AS step
  WHERE step.status <> 'COMPLETED' AND step.reference_id = activity.reference_id AND step.kind = activity.kind`;
const IS_LISTED = `(status = 'COMPLETED' OR NOT EXISTS (SELECT 1 ${STEPS} AND step.seq < activity.seq))`;
const ofLatestStep = (column: string): string =>
  `iif(status = 'COMPLETED', ${column}, (SELECT step.${column} ${STEPS} ORDER BY step.seq DESC LIMIT 1))`;

export const LISTED_AMOUNT = ofLatestStep('signed_amount');

/** Those of a `StoredRow`. */
export const LISTED_COLUMNS = `seq, t, kind, ${ofLatestStep('status')} AS status, reference_id, painting_id, market,
  payment_method, quantity, part_price, listing_currency, currency, fee, total_amount, parts_change, wallet_change,
  rate, note, ${LISTED_AMOUNT} AS signed_amount, lots, reverses, bid_id, first_fill`;

/** A part's price in the account currency, at its own day's rate, so that dollars and euros compare. */
const COMPARABLE_PRICE = `CASE WHEN listing_currency = currency OR rate IS NULL THEN part_price
  WHEN currency = 'USD' THEN 1.0 * part_price * rate / ${RATE_UNIT} ELSE 1.0 * part_price * ${RATE_UNIT} / rate END`;

/** For `SELECT … FROM activity WHERE ${where} AND ${shown} ORDER BY ${order}`. The table must keep its name. */
export interface Selection {
  /** The rows, with every fill. */
  readonly where: string;
  /** Which of them the list shows. */
  readonly shown: string;
  /** The part of `where` that may select only some of an order's fills. */
  readonly narrowing: string;
  readonly order: string;
  readonly parameters: Readonly<Record<string, string | number>>;
}

/** Adds a parameter to the statement, and returns its name. */
type Bind = (value: string | number) => string;

type Conditions = Record<'whole' | 'narrowing', (string | false | undefined)[]>;

const allOf = (conditions: Conditions['whole']): string => conditions.filter(Boolean).join(' AND ') || 'true';

/** The selected fills of a row's order. */
const fillsOf = (narrowing: string): string =>
  `FROM activity AS fill INDEXED BY activity_fills WHERE fill.first_fill = activity.first_fill AND ${narrowing}`;

function conditionsOf(database: Database, list: HistoryList, bind: Bind): Conditions {
  const { tab, search = '', from, to, painting, artist, kind, timeZone } = list;
  const paintings = search || artist ? paintingLabels(database) : [];
  // A plus keeps SQLite off that column's index, which would be slower than reading the table in order.
  const ofPaintings = (matches: (label: PaintingLabel) => boolean): string => {
    const ids = paintings.filter(matches).map(({ id }) => id);
    return ids.length > 0
      ? `+painting_id IN (SELECT value FROM json_each(${bind(JSON.stringify(ids))}))`
      : '0';
  };
  const hasWord = (word: string): string => {
    const like = `LIKE ${bind(`%${word.replaceAll(/[%_\\]/g, '\\$&')}%`)} ESCAPE '\\'`;
    return `(${ofPaintings((each) => fold(`${each.title.en} ${each.title.fr} ${each.artist.name}`).includes(word))}
      OR reference_id ${like} OR (bid_id NOT NULL AND bid_id ${like}))`;
  };
  const isOfKind = (name: string): string => `${painting ? '+' : ''}kind = ${bind(name)}`;
  const whole = [
    tab === 'PURCHASE' && isOfKind(tab),
    tab === 'SALE' && `${painting ? '+' : ''}lots = 'dispose'`,
    tab === 'DIVIDEND' && IS_INCOME,
    kind && isOfKind(kind),
    painting && `painting_id = ${bind(painting)}`,
    artist && ofPaintings((each) => each.artist.id === artist),
  ];
  const narrowing = [
    from && `t >= ${bind(startOfDay(from, 0, timeZone))}`,
    to && `t < ${bind(startOfDay(to, 1, timeZone))}`,
    ...[...new Set(fold(search).match(/[^ -]+/g))].map(hasWord),
  ];
  return { whole, narrowing };
}

function sortKeyOf(database: Database, list: HistoryList, narrowing: string, bind: Bind): string {
  const { sort = 'date', language = 'en', byOrder } = list;
  const either = (ofRow: string, ofOrder: string): string =>
    byOrder ? `iif(first_fill IS NULL, ${ofRow}, ${ofOrder})` : ofRow;
  const summed = (ofRow: string, sum: string): string =>
    either(ofRow, `(SELECT ${sum} ${fillsOf(narrowing)})`);
  /** SQLite knows no language's alphabetical order, so it is given the column's values in the order of their names. */
  const byName = (column: string, names: Iterable<readonly [string, Text]>): string => {
    const { compare } = new Intl.Collator(language, { numeric: true });
    const values = [...names].toSorted(([, a], [, b]) => compare(a[language], b[language])).map(([id]) => id);
    return `(WITH places AS MATERIALIZED (SELECT key, value FROM json_each(${bind(JSON.stringify(values))}))
      SELECT key FROM places WHERE value = activity.${column})`;
  };
  const keys: Record<HistorySort, () => string> = {
    date: () => 't',
    reference: () => `${either('reference_id', 'coalesce(bid_id, reference_id)')} COLLATE NOCASE`,
    work: () =>
      byName(
        'painting_id',
        paintingLabels(database).map(({ id, title }) => [id, title] as const),
      ),
    kind: () => byName('kind', kindLabels(database)),
    price: () => summed(COMPARABLE_PRICE, `total(quantity * ${COMPARABLE_PRICE}) / sum(quantity)`),
    parts: () => summed('quantity', 'sum(quantity)'),
    // Amounts sort as the tab shows them, and those of purchases and sales show no signs.
    amount: () =>
      list.tab === 'PURCHASE' || list.tab === 'SALE'
        ? summed('total_amount', 'sum(total_amount)')
        : summed(LISTED_AMOUNT, 'sum(signed_amount)'),
  };
  return keys[sort]();
}

/** A list of History as SQL. The screen, its totals and the exports all read through it. */
export function selectionOf(database: Database, list: HistoryList): Selection {
  const parameters: Record<string, string | number> = {};
  const bind: Bind = (value) => {
    const name = `list${Object.keys(parameters).length}`;
    parameters[name] = value;
    return `@${name}`;
  };
  const direction = list.order === 'asc' ? 'ASC' : 'DESC';
  const conditions = conditionsOf(database, list, bind);
  const narrowing = allOf(conditions.narrowing);
  const isLastFill = conditions.narrowing.some(Boolean)
    ? `(NOT followed OR NOT EXISTS (SELECT 1 ${fillsOf(narrowing)} AND fill.seq > activity.seq))`
    : 'NOT followed';
  return {
    where: allOf([...conditions.whole, narrowing, list.tab === 'ARTWORK' ? MOVES_PARTS : IS_LISTED]),
    shown: list.byOrder ? isLastFill : 'true',
    narrowing,
    order: `${sortKeyOf(database, list, narrowing, bind)} ${direction}, seq ${direction}`,
    parameters,
  };
}
