import type { Transaction } from '#server/platform/context.ts';
import type { CodeSent } from '#shared/contract/accounts.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { sendCode, spendCode, type Challenge, type CodeRequest } from './codes.ts';
import { lockMember, updateMember, type Member } from './members.ts';

const subject = { en: 'Verify your e-mail address', fr: 'Vérifiez votre adresse e-mail' };

const body = {
  en: 'Your {marketplace} verification code is {code}. It is valid for 5 minutes.\n\nIf you did not open an account, you can ignore this message.',
  fr: 'Votre code de vérification {marketplace} est {code}. Il est valable 5 minutes.\n\nSi vous n’avez pas ouvert de compte, vous pouvez ignorer ce message.',
};

async function lockUnverified(tx: Transaction, memberId: string): Promise<[Member, Challenge]> {
  const member = await lockMember(tx, memberId);
  if (member.email_verified_at !== null) throw new Refusal('email_already_verified');
  return [member, { purpose: 'verify e-mail', binding: member.email }];
}

export async function sendEmailCode(
  tx: Transaction,
  memberId: string,
  ifJustSent: CodeRequest['ifJustSent'],
): Promise<CodeSent> {
  const [member, challenge] = await lockUnverified(tx, memberId);
  return sendCode(tx, member, {
    ...challenge,
    ifJustSent,
    message: { channel: 'email', to: member.email, subject, body },
  });
}

export async function verifyEmail(tx: Transaction, memberId: string, code: string): Promise<Member> {
  const [member, challenge] = await lockUnverified(tx, memberId);
  await spendCode(tx, member, challenge, code);
  return updateMember(tx, memberId, { email_verified_at: tx.clock.now() });
}
