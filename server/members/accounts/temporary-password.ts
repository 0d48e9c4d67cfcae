import type { Transaction } from '#server/platform/context.ts';
import { enqueue } from '#server/platform/messaging/outbox.ts';
import { randomText, type Random } from '#server/platform/random.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { DAY_MS } from '#shared/time.ts';
import { updateMember, type Member } from './members.ts';
import { endOtherSessions } from './sessions.ts';

export const TEMPORARY_PASSWORD_MS = DAY_MS;

const subject = { en: 'Your {marketplace} login credentials', fr: 'Vos identifiants {marketplace}' };

const body = {
  en: 'Welcome to {marketplace}. Log in with this e-mail address and this one-time password:\n\n{password}\n\nIt works once, within 24 hours, and you will then choose your own. After that time, use “Forgot password”.\n\nIf you did not open an account, you can ignore this message.',
  fr: 'Bienvenue sur {marketplace}. Connectez-vous avec cette adresse e-mail et ce mot de passe à usage unique\u00a0:\n\n{password}\n\nIl sert une seule fois, dans les 24 heures, puis vous choisirez le vôtre. Passé ce délai, utilisez «\u00a0Mot de passe oublié\u00a0».\n\nSi vous n’avez pas ouvert de compte, vous pouvez ignorer ce message.',
};

/** About 79 bits, without the characters that look alike. */
export function newTemporaryPassword(random: Random): string {
  return Array.from({ length: 4 }, () => randomText(random, 'abcdefghjkmnpqrstuvwxyz23456789', 4)).join('-');
}

export function mailTemporaryPassword(tx: Transaction, member: Member, password: string): Promise<void> {
  return enqueue(tx, member.language, {
    channel: 'email',
    to: member.email,
    subject,
    body,
    params: { password },
  });
}

/**
 * Call it once a sign-in's password has matched; it lets a chosen password through. Knowing a mailed one proves the
 * address, so it also ends the sign-in of whoever typed that address, who may be somebody else.
 */
export async function spendTemporaryPassword(tx: Transaction, locked: Member): Promise<Member> {
  if (locked.temporary_password_until === null) return locked;
  if (locked.temporary_password_used_at !== null) throw new Refusal('temporary_password_spent');
  const now = tx.clock.now();
  await endOtherSessions(tx, locked.id);
  return updateMember(tx, locked.id, {
    temporary_password_used_at: now,
    email_verified_at: locked.email_verified_at ?? now,
  });
}
