import type { Context, Transaction } from '#server/platform/context.ts';
import { enqueue } from '#server/platform/messaging/outbox.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { readReason } from '#server/platform/reason.ts';
import type { DisableRequest } from '#shared/contract/profile.ts';
import { lockMember } from '../accounts/members.ts';

const declined = {
  subject: { en: 'Your account stays open', fr: 'Votre compte reste ouvert' },
  body: {
    en: 'The marketplace has declined your request to disable your account. You can ask again from your profile.\n\nReason: {reason}',
    fr: 'La place de marché a refusé votre demande de désactivation de compte. Vous pouvez la renouveler depuis votre profil.\n\nMotif\u00a0: {reason}',
  },
};

export async function pendingRequestOf({ db }: Context, memberId: string): Promise<DisableRequest | null> {
  const request = await db
    .selectFrom('disable_requests')
    .select(['reason', 'requested_at as t'])
    .where('member_id', '=', memberId)
    .where('closed_at', 'is', null)
    .executeTakeFirst();
  return request ?? null;
}

/** Asking again while a request is pending returns that one. */
export async function requestDisable(
  tx: Transaction,
  memberId: string,
  reason: string,
): Promise<DisableRequest> {
  await lockMember(tx, memberId);
  const pending = await pendingRequestOf(tx, memberId);
  if (pending) return pending;
  const t = tx.clock.now();
  await tx.db
    .insertInto('disable_requests')
    .values({ member_id: memberId, reason, requested_at: t })
    .execute();
  return { reason, t };
}

/** For the operator, oldest first. */
export function pendingRequests({ db }: Context): Promise<(DisableRequest & { email: string })[]> {
  return db
    .selectFrom('disable_requests')
    .innerJoin('members', 'members.id', 'disable_requests.member_id')
    .select(['email', 'reason', 'requested_at as t'])
    .where('closed_at', 'is', null)
    .where('disabled_at', 'is', null)
    .orderBy('disable_requests.id')
    .execute();
}

export function noRequest(email: string): OperatorError {
  return new OperatorError({
    en: `${email} has no pending request.`,
    fr: `${email} n’a aucune demande en attente.`,
  });
}

/** Whether one was pending. */
export async function closeRequest({ db, clock }: Transaction, memberId: string): Promise<boolean> {
  const closed = await db
    .updateTable('disable_requests')
    .set({ closed_at: clock.now() })
    .where('member_id', '=', memberId)
    .where('closed_at', 'is', null)
    .returning('id')
    .executeTakeFirst();
  return closed !== undefined;
}

/** Closes a pending request and mails the member why. */
export async function declineRequest(tx: Transaction, memberId: string, typedReason: string): Promise<void> {
  const reason = readReason(typedReason);
  const { email, language, disabled_at } = await lockMember(tx, memberId);
  if (disabled_at !== null)
    throw new OperatorError({
      en: `${email} is already disabled.`,
      fr: `Le compte ${email} est déjà désactivé.`,
    });
  if (!(await closeRequest(tx, memberId))) throw noRequest(email);
  await enqueue(tx, language, {
    channel: 'email',
    to: email,
    ...declined,
    params: { reason },
  });
}
