import type { CodeSent } from '#shared/contract/accounts.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { invalidField } from '#shared/rules/messages.ts';
import { toPhone, type Phone } from '#shared/rules/person.ts';
import type { Transaction } from '../platform/context.ts';
import { sendCode, spendCode, type Challenge } from './codes.ts';
import { lockMember, updateMember, type Member } from './members.ts';

const body = {
  en: 'Cimaise: {code} is the code that verifies your phone number. It is valid for 5 minutes.',
  fr: 'Cimaise : {code} est le code qui vérifie votre numéro de téléphone. Il est valable 5 minutes.',
};

export function requirePhone(typed: Parameters<typeof toPhone>[0]): Phone {
  const phone = toPhone(typed);
  if (!phone) throw new Refusal(invalidField('number', 'phoneInvalid'));
  return phone;
}

function challengeFor(phone: Phone): Challenge {
  return { purpose: 'verify phone', binding: phone.code + phone.number };
}

/** Saves a first number, or corrects one that was never verified, and sends its code. */
export async function setFirstPhone(tx: Transaction, memberId: string, phone: Phone): Promise<CodeSent> {
  const member = await lockMember(tx, memberId);
  if (member.phone_verified_at !== null) {
    const same = member.phone_code === phone.code && member.phone_number === phone.number;
    throw new Refusal(same ? 'phone_unchanged' : 'phone_already_verified');
  }
  await updateMember(tx, memberId, {
    phone_code: phone.code,
    phone_number: phone.number,
    phone_slug: phone.slug,
  });
  const message = { channel: 'sms', to: phone.code + phone.number, body } as const;
  return sendCode(tx, member, { ...challengeFor(phone), ifJustSent: 'keep', message });
}

export async function verifyPhone(
  tx: Transaction,
  memberId: string,
  phone: Phone,
  code: string,
): Promise<Member> {
  await spendCode(tx, await lockMember(tx, memberId), challengeFor(phone), code);
  return updateMember(tx, memberId, { phone_verified_at: tx.clock.now() });
}
