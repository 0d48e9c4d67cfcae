// The signed statements: each is held against the member's own books and against the one before.
import { isDeepStrictEqual } from 'node:util';
import { openCheckpoint } from '#shared/register/checkpoint.ts';
import type { Statement } from '#shared/register/statement.ts';
import type { BooksAt } from '../books/register.ts';
import { unproved, type Inquiry, type Opened } from './inquiry.ts';

export interface OpenStatement extends Opened {
  readonly note: string;
  readonly says: Statement;
}

export function openStatement(inquiry: Inquiry, note: string): OpenStatement {
  const piece = inquiry.open('statement', note);
  return { ...piece, note, says: piece.claims.statement ?? unproved('This is no statement') };
}

/** Refuses any other than the one asked for, under the log of `checkpoint`. */
export async function askStatement(
  inquiry: Inquiry,
  asked: { rows?: number; year?: number } = {},
  checkpoint = inquiry.kept.checkpoint,
): Promise<OpenStatement> {
  const statement = openStatement(
    inquiry,
    (await inquiry.sources.call('register.statement', asked)).statement,
  );
  const { log, rows, year } = statement.says;
  const isOfLog = checkpoint !== null && log === openCheckpoint(checkpoint, inquiry.key).origin;
  if (!isOfLog || rows !== (asked.rows ?? rows) || year !== (asked.year ?? null))
    unproved('This is not the statement asked for');
  return statement;
}

export function partsOf({ holdings }: Statement): Record<string, number> {
  return Object.fromEntries(holdings.map(({ painting, parts }) => [painting, parts]));
}

/** The member's own books after the same rows, if they say the same. */
async function agreeingBooks(inquiry: Inquiry, { says }: OpenStatement): Promise<BooksAt | false> {
  const books = await inquiry.sources.booksAt(says.rows);
  const agree = books?.cents === says.cash.cents && isDeepStrictEqual(books.parts, partsOf(says));
  return agree ? books : inquiry.doubt('books_differ');
}

/** `latest` is kept for good if it counts other rows than `previous`, or contradicts `previous`. */
export async function checkStatement(
  inquiry: Inquiry,
  latest: OpenStatement,
  previous: OpenStatement | undefined,
): Promise<void> {
  const { kept } = inquiry;
  const { rows, holdings, holder } = latest.says;
  for (const { painting, title } of holdings) kept.titles[painting] = title;
  if (previous) {
    const sameHolder =
      holder.email === previous.says.holder.email && holder.salt === previous.says.holder.salt;
    if (!sameHolder) unproved('This statement is of another holder');
    // The fuller statement stays, to be held against the next seal.
    if (rows < previous.says.rows) return void inquiry.doubt('went_back');
  }
  const isUnchanged = rows === previous?.says.rows && inquiry.agree(previous, latest);
  if (previous && rows > previous.says.rows)
    inquiry.agree(previous, await askStatement(inquiry, { rows: previous.says.rows }));
  if (!isUnchanged) kept.statements.push(latest.note);
  kept.statement = latest.note;

  const books = await agreeingBooks(inquiry, latest);
  if (!books) return;
  const thisYear = new Date(latest.says.at).getUTCFullYear();
  for (let year = new Date(books.firstAt ?? latest.says.at).getUTCFullYear(); year < thisYear; year += 1) {
    if (kept.years.includes(year)) continue;
    const closing = await askStatement(inquiry, { year });
    if (!(await agreeingBooks(inquiry, closing))) continue;
    kept.statements.push(closing.note);
    kept.years.push(year);
  }
}
