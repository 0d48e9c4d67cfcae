import { available, platform, type Account } from '#server/ledger/accounts.ts';
import { moveMoney, post } from '#server/ledger/ledger.ts';
import { rateNow } from '#server/market/rates/rates.ts';
import { lockMember, type Member } from '#server/members/accounts/members.ts';
import type { Transaction } from '#server/platform/context.ts';
import { enqueue } from '#server/platform/messaging/outbox.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { newReference } from '#server/platform/random.ts';
import { readReason } from '#server/platform/reason.ts';
import { moneyText } from '#shared/money/format.ts';
import { money, negate, type Money } from '#shared/money/money.ts';
import { inEachLanguage, type Text } from '#shared/text.ts';
import { collectDebt, takeBack } from '../debts.ts';
import { latestCredit, readBankReference } from './credits.ts';
import { checkEnteredAmount } from './entered-amount.ts';

const adjusted = { en: 'Your wallet was adjusted', fr: 'Votre porte-monnaie a été ajusté' };

const mails = {
  reversed: {
    subject: {
      en: 'A deposit to your wallet was reversed',
      fr: 'Un dépôt sur votre porte-monnaie a été annulé',
    },
    opening: {
      en: 'We have reversed the deposit {deposit} of {amount}.',
      fr: 'Nous avons annulé le dépôt {deposit} de {amount}.',
    },
  },
  debited: {
    subject: adjusted,
    opening: {
      en: 'We have debited your account by {amount}.',
      fr: 'Nous avons débité votre compte de {amount}.',
    },
  },
  credited: {
    subject: adjusted,
    opening: {
      en: 'We have added {amount} to your wallet.',
      fr: 'Nous avons ajouté {amount} à votre porte-monnaie.',
    },
  },
};

const why = {
  en: 'Reason: {reason}\n\nIt is in your History as {reference}.',
  fr: 'Motif\u00a0: {reason}\n\nL’opération figure dans votre historique sous la référence {reference}.',
};

const debt = {
  en: 'Your available balance did not cover it, so you owe {owed}. Your standing bids are cancelled, and whatever reaches your wallet repays it. Orders and withdrawals resume once it is repaid.',
  fr: 'Votre solde disponible ne suffisait pas\u00a0: vous devez {owed}. Vos ordres d’achat sont annulés, et tout ce qui arrive sur votre porte-monnaie rembourse cette somme. Les ordres et les retraits reprendront ensuite.',
};

export interface Correction {
  readonly reference: string;
  readonly member: Member;
  /** Negative when it is taken from the member. */
  readonly amount: Money;
  /** What the wallet could not give. */
  readonly owed: Money;
  /** The reference of the deposit that it reverses. */
  readonly deposit: string | null;
  readonly reason: string;
}

function tell(
  tx: Transaction,
  { reference, member, amount, owed, deposit, reason }: Correction,
): Promise<void> {
  const { subject, opening } = mails[deposit ? 'reversed' : amount.cents < 0 ? 'debited' : 'credited'];
  const paragraphs: Text[] = owed.cents > 0 ? [opening, why, debt] : [opening, why];
  return enqueue(tx, member.language, {
    channel: 'email',
    to: member.email,
    subject,
    body: inEachLanguage((language) => paragraphs.map((each) => each[language]).join('\n\n')),
    params: {
      reference,
      reason,
      deposit: deposit ?? '',
      amount: moneyText(amount.cents < 0 ? negate(amount) : amount),
      owed: moneyText(owed),
    },
  });
}

/** Moves an amount between a locked member and `other`, as a new entry, and mails them the reason. */
async function correct(
  tx: Transaction,
  { member, amount, reason }: Pick<Correction, 'member' | 'amount' | 'reason'>,
  other: Account,
  undoes?: { readonly reference: string; readonly seq: number },
): Promise<Correction> {
  const [reference, deposit] = [newReference(tx.random, undoes ? 'REV' : 'ADJ'), undoes?.reference ?? null];
  const taken = amount.cents < 0 ? await takeBack(tx, member.id, negate(amount), other) : undefined;
  await post(tx, {
    reference,
    step: 'post',
    kind: undoes ? 'deposit-reversal' : 'adjustment',
    isFact: undoes !== undefined,
    transfers: taken?.transfers ?? [moveMoney(amount, other, available(member.id))],
    rows: [
      {
        member_id: member.id,
        kind: undoes ? 'DEPOSIT_REVERSAL' : 'ADJUSTMENT',
        reverses: undoes?.seq ?? null,
        total: Math.abs(amount.cents),
        wallet_change: (taken ? negate(taken.fromWallet) : amount).cents,
        rate: await rateNow(tx),
        note: reason,
      },
    ],
  });
  await tx.db
    .insertInto('corrections')
    .values({ reference, member_id: member.id, amount: amount.cents, deposit, reason, at: tx.clock.now() })
    .execute();
  const owed = taken?.owed ?? money(0, amount.currency);
  const correction = { reference, member, amount, owed, deposit, reason };
  await tell(tx, correction);
  return correction;
}

/** Takes back the whole of a credited transfer. Its bank reference can then be credited again. */
export async function reverseDeposit(
  tx: Transaction,
  typed: string,
  typedReason: string,
): Promise<Correction> {
  const [bankReference, reason] = [readBankReference(typed), readReason(typedReason)];
  const seen = await latestCredit(tx, bankReference);
  if (!seen)
    throw new OperatorError({
      en: `No deposit has the bank reference ${bankReference}. "deposits list" shows them.`,
      fr: `Aucun dépôt ne porte la référence bancaire ${bankReference}.`,
    });
  const member = await lockMember(tx, seen.member_id);
  // It may have been reversed, and even credited again, while the lock was awaited.
  const credit = await latestCredit(tx, bankReference);
  if (credit?.reference !== seen.reference || credit.reversal !== null)
    throw new OperatorError({
      en: `The deposit ${seen.reference} of ${bankReference} was already reversed.`,
      fr: `Le dépôt ${seen.reference} de ${bankReference} a déjà été annulé.`,
    });
  const row = await tx.db
    .selectFrom('activity')
    .select(['reference', 'seq'])
    .where('member_id', '=', member.id)
    .where('kind', '=', 'DEPOSIT')
    .where('reference', '=', credit.reference)
    .executeTakeFirstOrThrow();
  return correct(tx, { member, amount: money(-credit.amount, member.currency), reason }, platform.bank, row);
}

/** Adds an amount to a member's wallet or, if it is negative, takes it. */
export async function adjustWallet(
  tx: Transaction,
  memberId: string,
  amount: Money,
  typedReason: string,
): Promise<Correction> {
  const reason = readReason(typedReason);
  const member = await lockMember(tx, memberId);
  await checkEnteredAmount(tx, member, amount);
  const correction = await correct(tx, { member, amount, reason }, platform.adjustments);
  await collectDebt(tx, memberId);
  return correction;
}
