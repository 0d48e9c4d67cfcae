import { lockMember } from '#server/members/accounts/members.ts';
import type { Transaction } from '#server/platform/context.ts';
import { negate } from '#shared/money/money.ts';
import type { MatchKind } from '#shared/office/bank-lines.ts';
import { bookDeposit, bookFund, isOwnKind, postMovement } from './booking.ts';
import { refusal } from './files/statement.ts';
import { amountOfLine, conclude, type Match } from './lines.ts';
import { bookTransfers, coveredBy, transfersUnder } from './payouts.ts';
import { findRecorded, hasAmountOf, recordedLike, recordedUnderItsReference } from './recorded.ts';
import { payoutsLike } from './suggestions.ts';
import type { LineRecord } from './tables.ts';

const refusals = {
  matched: { en: 'Line {id} is already matched.', fr: 'La ligne {id} est déjà rapprochée.' },
  unmatched: { en: 'Line {id} is not matched.', fr: 'La ligne {id} n’est pas rapprochée.' },
  notIn: {
    en: 'Line {id} is money that left the bank, so it is neither a deposit nor a return.',
    fr: 'La ligne {id} est une sortie d’argent : ce n’est ni un dépôt ni un retour.',
  },
  notOut: {
    en: 'Line {id} is money that reached the bank, so it is not a payout.',
    fr: 'La ligne {id} est une entrée d’argent : ce n’est pas un versement.',
  },
  noTransfer: {
    en: 'There is no payout or batch {reference}.',
    fr: 'Aucun versement ni lot ne porte la référence {reference}.',
  },
  otherTransfer: {
    en: '{reference} cannot be line {id}: its amount differs, another line is matched to it, or it is neither in a batch nor approved.',
    fr: '{reference} ne peut pas être la ligne {id} : son montant diffère, une autre ligne lui est rapprochée, ou il n’est ni dans un lot ni approuvé.',
  },
  noRecord: {
    en: 'Nothing with the amount of line {id} is recorded as {reference}, or another line is matched to it.',
    fr: 'Rien n’est saisi sous {reference} pour le montant de la ligne {id}, ou une autre ligne lui est rapprochée.',
  },
  otherRecord: {
    en: 'The bank reference of line {id} was recorded as {reference}, with another amount or payee. Reverse that first.',
    fr: 'La référence bancaire de la ligne {id} a été saisie sous {reference}, avec un autre montant ou bénéficiaire. Annulez d’abord cette saisie.',
  },
  lookalike: {
    en: 'Line {id} looks like {reference}, which is already in the books: match it to that. If it is another transfer, say so (--another).',
    fr: 'La ligne {id} ressemble à {reference}, déjà dans les livres : rapprochez-la de cette opération. S’il s’agit d’un autre virement, indiquez-le.',
  },
  moved: {
    en: 'Line {id} booked {reference}. A deposit or the house’s funds are undone by reversing them, and a payout by its return.',
    fr: 'La ligne {id} a comptabilisé {reference}. Un dépôt ou un apport se défait par son annulation, et un versement par son retour.',
  },
};

export interface Verdict {
  readonly kind: MatchKind;
  /** The member's id for a deposit. Otherwise a reference in capitals, for the kinds that take one. */
  readonly target: string;
  /** It is not the equal transfer that a person has recorded. */
  readonly another: boolean;
}

/** What a person has already recorded of a deposit or of the house's funds, if they have. */
async function alreadyRecorded(
  tx: Transaction,
  line: LineRecord,
  payee: { readonly kind: 'house' } | { readonly kind: 'deposit'; readonly member_id: string },
): Promise<Match | undefined> {
  const own = (await recordedUnderItsReference(tx, line)).find(({ reversal }) => reversal === null);
  if (!own) return (await recordedLike(tx, line, payee))[0];
  if (hasAmountOf(line, own) && own.member_id === (payee.kind === 'house' ? null : payee.member_id))
    return own;
  throw refusal(refusals.otherRecord, { id: String(line.id), reference: own.reference });
}

/** Refuses to book a line as new money if an equal payout or entry, which no line answers for, may be that line. */
async function requireNoLookalike(tx: Transaction, line: LineRecord): Promise<void> {
  const reference =
    (await recordedLike(tx, line))[0]?.reference ??
    (line.amount < 0 || line.mark === 'return' ? (await payoutsLike(tx, line))[0]?.target : undefined);
  if (reference) throw refusal(refusals.lookalike, { id: String(line.id), reference });
}

async function matchesFor(
  tx: Transaction,
  line: LineRecord,
  { kind, target, another }: Verdict,
): Promise<Match[]> {
  const [{ amount }, about] = [line, { id: String(line.id), reference: target }];
  if (amount < 0 && (kind === 'deposit' || kind === 'return')) throw refusal(refusals.notIn, about);
  if (amount > 0 && kind === 'payout') throw refusal(refusals.notOut, about);

  if (kind === 'deposit') {
    const member = await lockMember(tx, target);
    const recorded = another ? undefined : await alreadyRecorded(tx, line, { kind, member_id: member.id });
    const mayBeOther = line.mark === 'return' || (await recordedLike(tx, line, { kind: 'offer' })).length > 0;
    if (!recorded && !another && mayBeOther) await requireNoLookalike(tx, line);
    return [recorded ?? (await bookDeposit(tx, line, member))];
  }
  if (kind === 'house' && amount > 0) {
    const recorded = another ? undefined : await alreadyRecorded(tx, line, { kind });
    if (!recorded && !another) await requireNoLookalike(tx, line);
    return [recorded ?? (await bookFund(tx, line))];
  }
  if (isOwnKind(kind)) {
    if (!another) await requireNoLookalike(tx, line);
    return [{ kind, reference: await postMovement(tx, kind, amountOfLine(line)), amount, booked: 1 }];
  }
  if (kind === 'duplicate') return [{ kind, reference: String(line.id), amount, booked: 0 }];
  if (kind === 'recorded') {
    const [found] = await findRecorded(tx, { reference: target });
    if (!found || !hasAmountOf(line, found)) throw refusal(refusals.noRecord, about);
    return [found];
  }
  const transfers = await transfersUnder(tx, target);
  if (transfers.length === 0) throw refusal(refusals.noTransfer, about);
  const covered = await coveredBy(tx, line, transfers);
  if (!covered) throw refusal(refusals.otherTransfer, about);
  return bookTransfers(tx, line, covered);
}

/** A person says what a locked line is. */
export async function matchLine(tx: Transaction, line: LineRecord, verdict: Verdict): Promise<void> {
  if (line.waits === null) throw refusal(refusals.matched, { id: String(line.id) });
  await conclude(tx, line.id, await matchesFor(tx, line, verdict));
}

/** Makes a locked line wait again. What it booked for the house alone is reversed by a new entry. */
export async function unmatchLine(tx: Transaction, line: LineRecord): Promise<void> {
  const id = String(line.id);
  if (line.waits !== null) throw refusal(refusals.unmatched, { id });
  const booked = await tx.db
    .selectFrom('bank_matches')
    .select(['kind', 'reference'])
    .where('line_id', '=', line.id)
    .where('booked', '=', 1)
    .execute();
  for (const { kind, reference } of booked) {
    if (!isOwnKind(kind) || (kind === 'house' && line.amount > 0))
      throw refusal(refusals.moved, { id, reference });
    await postMovement(tx, kind, negate(amountOfLine(line)));
  }
  await conclude(tx, line.id, 'undone');
}
