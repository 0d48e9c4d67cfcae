import type { Transaction } from '#server/platform/context.ts';
import { fold } from '#shared/text.ts';
import { totalOf, type Entry, type Movement } from './files/statement.ts';
import { daysAfter } from './lines.ts';
import { payoutReferencesIn, transferReferencesIn } from './references.ts';
import type { LineRecord, StatementRecord } from './tables.ts';

/** A bank's formats may date one entry by its order, its booking or its value, with a weekend between them. */
const DAYS_APART = 4;

type Heading = Omit<StatementRecord, 'id' | 'imported_at'>;

/** What tells an entry from another of the same day and amount. */
interface Traits {
  readonly bankReference: string | null;
  readonly words: string;
  readonly quoted: readonly string[];
}

interface Stored extends Traits {
  readonly lines: readonly LineRecord[];
  readonly statement: StatementRecord;
}

export interface Overlap {
  readonly fresh: readonly Entry[];
  /** The fresh entries that a file of another format may already have brought, under another day. */
  readonly doubtful: ReadonlySet<Entry>;
  /** Waiting lines of which a fresh entry is a fuller account, such as a batch that now has its details. */
  readonly replaced: readonly number[];
}

function traitsOf(movements: readonly Pick<Movement, 'bankReference' | 'label'>[]): Traits {
  const labels = movements.map(({ label }) => label);
  return {
    bankReference: movements[0]?.bankReference ?? null,
    words: fold(labels.join('')).replaceAll(/[^\p{L}\d]/gu, ''),
    quoted: labels.flatMap((label) => [
      ...transferReferencesIn(label),
      ...payoutReferencesIn(label).filter((each) => !each.startsWith('PAY')),
    ]),
  };
}

/**
 * The statements that lead up to this one, or on from it, balance to balance. They share no entry with it, even on a
 * day that they share. A chain that comes back to one of its balances proves nothing.
 */
function adjoining(heading: Heading, known: readonly StatementRecord[]): Set<number> {
  const peers = known.filter(({ format, opening }) => format === heading.format && opening !== null);
  const chain = (from: Heading, isNext: (last: Heading, other: Heading) => boolean): StatementRecord[] => {
    const found = new Set(peers.filter((other) => isNext(from, other)));
    for (const last of found) for (const other of peers) if (isNext(last, other)) found.add(other);
    return [...found];
  };
  const follows = (earlier: Heading, later: Heading): boolean =>
    earlier.closing === later.opening && earlier.last_day <= later.first_day;
  const before = chain(heading, (last, other) => follows(other, last));
  const after = chain(heading, follows);
  return new Set(
    [
      ...(before.some(({ opening }) => opening === heading.opening) ? [] : before),
      ...(after.some(({ closing }) => closing === heading.closing) ? [] : after),
    ].map(({ id }) => id),
  );
}

async function storedAround({ db }: Transaction, heading: Heading): Promise<Stored[]> {
  const [from, to] = [daysAfter(heading.first_day, -DAYS_APART), daysAfter(heading.last_day, DAYS_APART)];
  const statements = await db
    .selectFrom('bank_statements')
    .selectAll()
    .where('currency', '=', heading.currency)
    .where('last_day', '>=', from)
    .where('first_day', '<=', to)
    .execute();
  const apart = adjoining(heading, statements);
  const byId = new Map(statements.filter(({ id }) => !apart.has(id)).map((each) => [each.id, each]));
  const found = await db
    .selectFrom('bank_lines')
    .selectAll()
    .where('day', '>=', from)
    .where('day', '<=', to)
    .orderBy('id')
    .execute();
  return [...Map.groupBy(found, (line) => `${line.statement_id} ${line.entry}`).values()].flatMap((lines) => {
    const statement = byId.get(lines[0]?.statement_id ?? 0);
    const movements = lines.map(({ bank_reference, label }) => ({ bankReference: bank_reference, label }));
    return statement ? { lines, statement, ...traitsOf(movements) } : [];
  });
}

const spans = ({ first_day, last_day }: Heading, day: string): boolean => first_day < day && day < last_day;

const centsOf = ({ lines }: Stored): number => totalOf(lines.map(({ amount }) => ({ cents: amount })));

/**
 * Pairs a statement's entries with those already stored, one to one, so that two equal transfers on one day stay two.
 * The surest likeness is tried first. Across formats, labels and identifiers differ, so day and amount may be all.
 */
export async function findOverlap(
  tx: Transaction,
  heading: Heading,
  entries: readonly Entry[],
): Promise<Overlap> {
  const stored = await storedAround(tx, heading);
  const unpaired = Map.groupBy(stored, (each) => `${each.lines[0]?.day} ${centsOf(each)}`);
  const isForeign = ({ statement }: Stored): boolean => statement.format !== heading.format;
  const sharesQuote = (one: Traits, other: Traits): boolean =>
    one.quoted.some((each) => other.quoted.includes(each));
  const quotesAgree = (one: Traits, other: Traits): boolean =>
    one.quoted.length === 0 || other.quoted.length === 0 || sharesQuote(one, other);
  const referencesAgree = (one: Traits, other: Stored): boolean =>
    isForeign(other) ||
    !one.bankReference ||
    !other.bankReference ||
    one.bankReference === other.bankReference;
  const likenesses: readonly ((one: Traits, other: Stored) => boolean)[] = [
    (one, other) => one.words === other.words && one.bankReference === other.bankReference,
    (one, other) =>
      one.bankReference !== null && one.bankReference === other.bankReference && quotesAgree(one, other),
    (one, other) => referencesAgree(one, other) && (one.words === other.words || sharesQuote(one, other)),
    (one, other) => isForeign(other) && quotesAgree(one, other),
    (one, other) => referencesAgree(one, other) && other.lines.some(({ mark }) => mark === 'erased'),
    // A bank may reword a label. A statement that spans the whole of that day must still hold the entry.
    (one, other) =>
      referencesAgree(one, other) && quotesAgree(one, other) && spans(heading, other.lines[0]?.day ?? ''),
  ];

  const left = new Map(entries.map((entry) => [entry, traitsOf(entry.movements)]));
  const fuller = new Map<Entry, number>();
  for (const isAlike of likenesses) {
    for (const [entry, traits] of left) {
      const candidates = unpaired.get(`${entry.day} ${entry.cents}`) ?? [];
      const at = candidates.findIndex((other) => isAlike(traits, other));
      const [same] = at === -1 ? [] : candidates.splice(at, 1);
      if (!same) continue;
      left.delete(entry);
      const [line, ...more] = same.lines;
      const saysMore = entry.movements.length > 1 || traits.quoted.length > same.quoted.length;
      if (line && more.length === 0 && saysMore && ['unknown', 'batch'].includes(line.waits ?? ''))
        fuller.set(entry, line.id);
    }
  }

  const foreign = Map.groupBy([...unpaired.values()].flat().filter(isForeign), (each) =>
    String(centsOf(each)),
  );
  const doubtful = [...left].filter(([{ day, cents }, traits]) =>
    foreign.get(String(cents))?.some((other) => {
      const otherDay = other.lines[0]?.day ?? '';
      const isNear = otherDay >= daysAfter(day, -DAYS_APART) && otherDay <= daysAfter(day, DAYS_APART);
      return isNear && quotesAgree(traits, other);
    }),
  );
  return {
    fresh: entries.filter((entry) => left.has(entry) || fuller.has(entry)),
    doubtful: new Set(doubtful.map(([entry]) => entry)),
    replaced: [...fuller.values()],
  };
}
