import { platform } from '#server/ledger/accounts.ts';
import { moveMoney, post } from '#server/ledger/ledger.ts';
import type { Member } from '#server/members/accounts/members.ts';
import type { Transaction } from '#server/platform/context.ts';
import { enqueue } from '#server/platform/messaging/outbox.ts';
import { newReference } from '#server/platform/random.ts';
import { moneyText } from '#shared/money/format.ts';
import { money, type Money } from '#shared/money/money.ts';
import { creditTransfer } from '../deposits/bank-transfers.ts';
import { transferReferenceOf } from '../deposits/transfer-reference.ts';
import { fundHouse } from '../house/funding.ts';
import { amountOfLine, type Match } from './lines.ts';
import { standingUnder } from './recorded.ts';
import type { LineRecord } from './tables.ts';

const depositMail = {
  subject: { en: 'Your transfer has arrived', fr: 'Votre virement est arrivé' },
  body: {
    en: 'We have received your transfer of {amount}, and credited it to your wallet.\n\nIt is in your History as {reference}.',
    fr: 'Nous avons reçu votre virement de {amount}, et l’avons porté sur votre porte-monnaie.\n\nL’opération figure dans votre historique sous la référence {reference}.',
  },
};

/** Followed by a line's number, it stands in for a bank reference that the file lacks or uses twice. */
export const LINE_PREFIX = 'LINE-';

async function bankReferenceFor(tx: Transaction, { id, bank_reference }: LineRecord): Promise<string> {
  const isFree = bank_reference !== null && (await standingUnder(tx, bank_reference)).length === 0;
  return isFree ? bank_reference : `${LINE_PREFIX}${id}`;
}

/** Credits the member, and mails them. */
export async function bookDeposit(tx: Transaction, line: LineRecord, member: Member): Promise<Match> {
  const amount = amountOfLine(line);
  const { reference, repeated } = await creditTransfer(tx, {
    transferReference: await transferReferenceOf(tx, member.id),
    bankReference: await bankReferenceFor(tx, line),
    amount,
  });
  if (!repeated) {
    await enqueue(tx, member.language, {
      channel: 'email',
      to: member.email,
      ...depositMail,
      params: { reference, amount: moneyText(amount) },
    });
  }
  return { kind: 'deposit', reference, amount: line.amount, booked: repeated ? 0 : 1 };
}

export async function bookFund(tx: Transaction, line: LineRecord): Promise<Match> {
  const bankReference = await bankReferenceFor(tx, line);
  const { reference, repeated } = await fundHouse(tx, { amount: amountOfLine(line), bankReference });
  return { kind: 'house', reference, amount: line.amount, booked: repeated ? 0 : 1 };
}

/** The other side of a movement that concerns no member. */
const counterparts = {
  card: platform.card,
  paypal: platform.paypal,
  charge: platform.bankCharges,
  house: platform.capital,
};

export type OwnKind = keyof typeof counterparts;

export const isOwnKind = (kind: string): kind is OwnKind => kind in counterparts;

export const MOVEMENT_ENTRY = 'bank-movement';

/** Books what the bank has already done, so no shortfall refuses it. `amount` is negative when it left the bank. */
export async function postMovement(tx: Transaction, kind: OwnKind, amount: Money): Promise<string> {
  const [reference, size] = [newReference(tx.random, 'BNK'), money(Math.abs(amount.cents), amount.currency)];
  const transfer =
    amount.cents > 0
      ? moveMoney(size, platform.bank, counterparts[kind])
      : moveMoney(size, counterparts[kind], platform.bank);
  await post(tx, { reference, step: 'post', kind: MOVEMENT_ENTRY, isFact: true, transfers: [transfer] });
  return reference;
}
