import type { Transaction } from '#server/platform/context.ts';
import { moneyText } from '#shared/money/format.ts';
import { money } from '#shared/money/money.ts';
import { DAY_MS } from '#shared/time.ts';
import { LINE_PREFIX } from './booking.ts';
import { refusal } from './files/statement.ts';
import { conclude, lockBank } from './lines.ts';
import { findRecorded, hasAmountOf, standingUnder, type Recorded } from './recorded.ts';
import type { LineRecord } from './tables.ts';

/** For this long after a line was booked, an equal entry by hand is more likely that line than a new transfer. */
const RECENT_MS = 14 * DAY_MS;

const alreadyImported = {
  en: 'This looks like line {id} of the bank’s statement, {amount} on {day}, so nothing was recorded. If it is another transfer, say so (--another).',
  fr: 'Cela ressemble à la ligne {id} du relevé, {amount} le {day} : rien n’a été saisi. S’il s’agit d’un autre virement, indiquez-le.',
};

const alreadyRecorded = {
  en: '{bankReference} is already in the books as {reference}, so nothing was recorded.',
  fr: '{bankReference} est déjà dans les livres sous {reference}\u00a0: rien n’a été saisi.',
};

function linesUnder({ db }: Transaction, bankReference: string): Promise<LineRecord[]> {
  const id = Number(new RegExp(`^${LINE_PREFIX}(\\d{1,15})$`).exec(bankReference)?.[1] ?? 0);
  return db
    .selectFrom('bank_lines')
    .selectAll()
    .where((row) => row.or({ bank_reference: bankReference, id }))
    .where('amount', '>', 0)
    .orderBy('id')
    .execute();
}

function equalLineBooked({ db, clock }: Transaction, entered: Recorded): Promise<LineRecord | undefined> {
  const { kind, amount, currency, member_id } = entered;
  // No line books an offer, but one may have taken its money for anything else.
  const isBookedAsItself = kind !== 'offer';
  return db
    .selectFrom('bank_matches')
    .innerJoin('bank_lines', 'bank_lines.id', 'line_id')
    .leftJoin('bank_credits', 'bank_credits.reference', 'bank_matches.reference')
    .selectAll('bank_lines')
    .where((row) => row.and({ booked: 1, currency, 'bank_matches.amount': amount }))
    .$if(isBookedAsItself, (query) =>
      query.where('kind', '=', kind).where('member_id', member_id === null ? 'is' : '=', member_id),
    )
    .where('at', '>', clock.now() - RECENT_MS)
    .orderBy('bank_lines.id', 'desc')
    .executeTakeFirst();
}

/**
 * Runs `record`, which books a deposit, an offer or the house's funds as a person typed them. The waiting line with that bank
 * reference is matched to it. If a statement seems to have booked it already, the transaction is refused.
 */
export async function recordByHand<Done extends { readonly reference: string; readonly repeated: boolean }>(
  tx: Transaction,
  isAnother: boolean,
  record: () => Promise<Done>,
): Promise<Done> {
  await lockBank(tx);
  const done = await record();
  const [entered] = done.repeated ? [] : await findRecorded(tx, { reference: done.reference });
  if (!entered) return done;
  const bankReference = entered.bank_reference ?? '';
  const reference = (await standingUnder(tx, bankReference)).find((each) => each !== entered.reference);
  if (reference) throw refusal(alreadyRecorded, { bankReference, reference });
  const lines = await linesUnder(tx, bankReference);
  const waiting = lines.find((line) => line.waits !== null && hasAmountOf(line, entered));
  if (waiting) await conclude(tx, waiting.id, [entered]);
  const twin = waiting || isAnother ? undefined : (lines[0] ?? (await equalLineBooked(tx, entered)));
  if (!twin) return done;
  const amount = moneyText(money(twin.amount, twin.currency));
  throw refusal(alreadyImported, { id: String(twin.id), day: twin.day, amount });
}

/** Runs `reverse`, and makes the line of what it took back wait again: the money is still at the bank. */
export async function reverseByHand<Done>(
  tx: Transaction,
  reverse: () => Promise<Done>,
  referenceOf: (done: Done) => string | null,
): Promise<Done> {
  await lockBank(tx);
  const done = await reverse();
  const match = await tx.db
    .selectFrom('bank_matches')
    .select('line_id')
    .where('reference', '=', referenceOf(done))
    .executeTakeFirst();
  if (match) await conclude(tx, match.line_id, 'undone');
  return done;
}
