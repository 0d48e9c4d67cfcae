import type { Transaction } from '#server/platform/context.ts';
import type { CodeSent } from '#shared/contract/accounts.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { invalidField } from '#shared/rules/messages.ts';
import { toPhone, type Phone } from '#shared/rules/person.ts';
import { sendCode, spendCode, type Challenge } from './codes.ts';
import { lockMember, updateMember, type Member } from './members.ts';

const body = {
  en: '{marketplace}: {code} is the code that verifies your phone number. It is valid for 5 minutes.',
  fr: '{marketplace} : {code} est le code qui vérifie votre numéro de téléphone. Il est valable 5 minutes.',
};

export function requirePhone(typed: Parameters<typeof toPhone>[0]): Phone {
  const phone = toPhone(typed);
  if (!phone) throw new Refusal(invalidField('number', 'phoneInvalid'));
  return phone;
}

type Purpose = 'verify phone' | 'change phone';

export function challengeFor(phone: Phone, purpose: Purpose): Challenge {
  return { purpose, binding: phone.code + phone.number };
}

export function hasPhone(member: Member, phone: Phone): boolean {
  return member.phone_code === phone.code && member.phone_number === phone.number;
}

export function phoneColumns(phone: Phone): Pick<Member, 'phone_code' | 'phone_number' | 'phone_slug'> {
  return { phone_code: phone.code, phone_number: phone.number, phone_slug: phone.slug };
}

export function sendPhoneCode(
  tx: Transaction,
  member: Member,
  phone: Phone,
  purpose: Purpose,
): Promise<CodeSent> {
  const message = { channel: 'sms', to: phone.code + phone.number, body } as const;
  return sendCode(tx, member, { ...challengeFor(phone, purpose), ifJustSent: 'keep', message });
}

/** Saves a first number, or corrects one that was never verified, and sends its code. */
export async function setFirstPhone(tx: Transaction, memberId: string, phone: Phone): Promise<CodeSent> {
  const member = await lockMember(tx, memberId);
  if (member.phone_verified_at !== null)
    throw new Refusal(hasPhone(member, phone) ? 'phone_unchanged' : 'phone_already_verified');
  await updateMember(tx, memberId, phoneColumns(phone));
  return sendPhoneCode(tx, member, phone, 'verify phone');
}

export async function verifyPhone(
  tx: Transaction,
  memberId: string,
  phone: Phone,
  code: string,
): Promise<Member> {
  await spendCode(tx, await lockMember(tx, memberId), challengeFor(phone, 'verify phone'), code);
  return updateMember(tx, memberId, { phone_verified_at: tx.clock.now() });
}
