import type { Insertable } from 'kysely';
import type { Context, Transaction } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import type { CheckState } from '#shared/contract/identity.ts';
import type { DocumentKind } from '#shared/office/commands/identity.ts';
import { lockMember, updateMember, type Member } from '../accounts/members.ts';
import { fullName, isNameOf } from './names.ts';
import type { CheckRecord, IdentityTables } from './tables.ts';
import { isVerified } from './threshold.ts';

/** A failed check is among them, since the provider's page lets the member try again. */
export const UNDECIDED: readonly CheckState[] = ['OPEN', 'PROCESSING', 'FAILED'];

export async function addCheck(
  { db, clock }: Context,
  check: Omit<Insertable<IdentityTables['identity_checks']>, 'started_at' | 'changed_at'>,
): Promise<CheckRecord> {
  return db
    .insertInto('identity_checks')
    .values({ ...check, started_at: clock.now(), changed_at: clock.now() })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Newest first. */
export function checksOf({ db }: Context, memberId: string, limit: number): Promise<CheckRecord[]> {
  return db
    .selectFrom('identity_checks')
    .selectAll()
    .where('member_id', '=', memberId)
    .orderBy('id', 'desc')
    .limit(limit)
    .execute();
}

export async function latestCheck(context: Context, memberId: string): Promise<CheckRecord | undefined> {
  return (await checksOf(context, memberId, 1))[0];
}

export async function markVerified(tx: Transaction, member: Member): Promise<void> {
  await updateMember(tx, member.id, { verified_name: fullName(member) });
}

interface ByStaff {
  readonly staff: string;
  readonly note: string | null;
}

/** Staff saw the member with their document. `name`, as they read it there, is compared with the account's. */
export async function recordCheckInPerson(
  tx: Transaction,
  memberId: string,
  { name, ...seen }: ByStaff & { readonly document: DocumentKind; readonly name: string },
): Promise<void> {
  const member = await lockMember(tx, memberId);
  if (isVerified(member))
    throw new OperatorError({
      en: `${member.email} is already verified.`,
      fr: `L’identité de ${member.email} est déjà vérifiée.`,
    });
  if (!isNameOf(member, name))
    throw new OperatorError({
      en: `The account is in the name of ${fullName(member)}, not ${name}. If it is theirs, they must correct their profile first.`,
      fr: `Le compte est au nom de ${fullName(member)}, et non de ${name}. Si c’est bien le sien, le membre doit d’abord corriger son profil.`,
    });
  await addCheck(tx, { member_id: memberId, method: 'in_person', state: 'VERIFIED', ...seen });
  await markVerified(tx, member);
}

/** Withdraws a verification, and the checks under way, so that only a new one can restore it. */
export async function revokeVerification(tx: Transaction, memberId: string, by: ByStaff): Promise<void> {
  const member = await lockMember(tx, memberId);
  if (member.verified_name === null)
    throw new OperatorError({
      en: `${member.email} is not verified.`,
      fr: `L’identité de ${member.email} n’est pas vérifiée.`,
    });
  await tx.db
    .updateTable('identity_checks')
    .set({ state: 'CANCELLED', changed_at: tx.clock.now(), next_poll_at: null })
    .where('member_id', '=', memberId)
    .where('state', 'in', UNDECIDED)
    .execute();
  await addCheck(tx, { member_id: memberId, method: 'in_person', state: 'REVOKED', ...by });
  await updateMember(tx, memberId, { verified_name: null, identity_due_at: null });
}
