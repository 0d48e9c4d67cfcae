import type { Transaction } from '#server/platform/context.ts';
import { slicesOf } from '#server/platform/database/slices.ts';
import type { Currency } from '#shared/money/money.ts';
import { fold } from '#shared/text.ts';
import { utcDay } from '#shared/time.ts';
import { ourStatements, type OurStatement } from './account.ts';
import type { StatementFile } from './files/read.ts';
import { refusal, type Entry, type StatementFormat } from './files/statement.ts';
import { daysAfter, lockBank } from './lines.ts';
import { findOverlap } from './overlap.ts';
import { recognise } from './recognise.ts';
import type { LineRecord } from './tables.ts';

export interface Imported {
  readonly lineIds: readonly number[];
  readonly known: number;
  readonly pending: number;
  readonly otherAccounts: readonly string[];
}

const countLines = (entries: readonly Entry[]): number =>
  entries.flatMap(({ movements }) => movements).length;

/** Stores a statement and those of its lines that are new. One that brings nothing new is not stored again. */
async function store(
  tx: Transaction,
  format: StatementFormat,
  statement: OurStatement,
): Promise<LineRecord[]> {
  const { db } = tx;
  const { account, currency, opening, closing, entries } = statement;
  const days = [...entries.map(({ day }) => day), ...(closing ? [closing.day] : [])].toSorted();
  const [first_day, last_day] = [days[0], days.at(-1)];
  if (first_day === undefined || last_day === undefined) return [];
  const heading = {
    account,
    currency,
    format,
    first_day,
    last_day,
    opening,
    closing: closing?.cents ?? null,
  };
  const { fresh, doubtful, replaced } = await findOverlap(tx, heading, entries);
  if (fresh.length === 0) {
    const alike = await db
      .selectFrom('bank_statements')
      .selectAll()
      .where('last_day', '=', last_day)
      .execute();
    const isSame = (other: (typeof alike)[number]): boolean =>
      other.currency === currency && other.opening === opening && other.closing === heading.closing;
    if (!closing || alike.some(isSame)) return [];
  }

  for (const slice of slicesOf(replaced))
    await db.deleteFrom('bank_lines').where('id', 'in', slice).execute();
  const { id: statement_id } = await db
    .insertInto('bank_statements')
    .values({ ...heading, imported_at: tx.clock.now() })
    .returning('id')
    .executeTakeFirstOrThrow();
  const rows = fresh.flatMap((entry, position) =>
    entry.movements.map(({ cents, bankReference, label, partyName, partyIban, mark }) => ({
      statement_id,
      entry: position,
      day: entry.day,
      currency,
      amount: cents,
      bank_reference: bankReference,
      label,
      party_name: partyName,
      party_iban: partyIban,
      mark,
      words: fold([label, partyName, partyIban, bankReference].join(' ')),
      waits: doubtful.has(entry) ? ('imported' as const) : ('unknown' as const),
    })),
  );
  for (const slice of slicesOf(rows)) await db.insertInto('bank_lines').values(slice).execute();
  return db
    .selectFrom('bank_lines')
    .selectAll()
    .where('statement_id', '=', statement_id)
    .orderBy('id')
    .execute();
}

/** Imports a bank's file, wholly or not at all. */
export async function importStatements(
  tx: Transaction,
  { format, statements }: StatementFile,
  currency?: Currency,
): Promise<Imported> {
  await lockBank(tx);
  const { ours, others } = await ourStatements(tx, statements, currency);
  // On a Friday, a bank may already book for the next working day.
  const horizon = daysAfter(utcDay(tx.clock.now()), 4);
  const lines: LineRecord[] = [];
  let [booked, pending] = [0, 0];
  for (const statement of ours) {
    const entries = statement.entries.filter(({ cents }) => cents !== 0);
    const future = entries.find(({ day }) => day > horizon);
    if (future) {
      throw refusal(
        {
          en: 'The file has a line dated {day}, which is in the future. Download it without coming transactions.',
          fr: 'Le fichier contient une ligne datée du {day}, dans le futur. Téléchargez-le sans les opérations à venir.',
        },
        { day: future.day },
      );
    }
    lines.push(...(await store(tx, format, { ...statement, entries })));
    booked += countLines(entries);
    pending += statement.pending;
  }
  await recognise(
    tx,
    lines.filter(({ waits }) => waits !== 'imported'),
  );
  return { lineIds: lines.map(({ id }) => id), known: booked - lines.length, pending, otherAccounts: others };
}
