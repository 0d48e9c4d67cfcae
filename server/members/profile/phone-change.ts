import type { Transaction } from '#server/platform/context.ts';
import type { CodeSent } from '#shared/contract/accounts.ts';
import { Refusal } from '#shared/failures/failure.ts';
import type { Phone } from '#shared/rules/person.ts';
import { spendCode, voidCodes } from '../accounts/codes.ts';
import { requireNotFrozen } from '../accounts/frozen.ts';
import { lockMember, updateMember, type Member } from '../accounts/members.ts';
import { challengeFor, hasPhone, phoneColumns, sendPhoneCode } from '../accounts/phone-verification.ts';
import { announce } from './announcements.ts';

/** Changes nothing yet: codes go to the old number until the new one has shown its own. */
export async function startPhoneChange(tx: Transaction, memberId: string, phone: Phone): Promise<CodeSent> {
  const member = await lockMember(tx, memberId);
  if (hasPhone(member, phone)) throw new Refusal('phone_unchanged');
  return sendPhoneCode(tx, member, phone, 'change phone');
}

export async function finishPhoneChange(
  tx: Transaction,
  memberId: string,
  phone: Phone,
  code: string,
): Promise<Member> {
  const member = await lockMember(tx, memberId);
  requireNotFrozen(member);
  await spendCode(tx, member, challengeFor(phone, 'change phone'), code);
  await voidCodes(tx, memberId);
  await announce(tx, member, 'phone', phone.number.slice(-5));
  return updateMember(tx, memberId, { ...phoneColumns(phone), phone_verified_at: tx.clock.now() });
}
