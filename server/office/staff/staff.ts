import type { Selectable, SelectQueryBuilder } from 'kysely';
import type { Context, Transaction } from '#server/platform/context.ts';
import type { Tables } from '#server/platform/database/tables.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { removeAuthenticator } from '#server/platform/second-factor/authenticator.ts';
import type { SignedInStaff } from '#shared/office/api.ts';
import { fill } from '#shared/text.ts';

export type Staff = Selectable<Tables['staff']>;

/** Everybody who has not been removed, invited people included. */
export function currentStaff({ db, config }: Context): SelectQueryBuilder<Tables, 'staff', Staff> {
  const query = db.selectFrom('staff').selectAll().where('removed_at', 'is', null);
  return config.practice ? query : query.where('sample', '=', 0);
}

/** The back office is off until somebody is invited. */
export async function hasStaff(context: Context): Promise<boolean> {
  return (await currentStaff(context).limit(1).executeTakeFirst()) !== undefined;
}

export function findStaff(context: Context, id: string): Promise<Staff | undefined> {
  return currentStaff(context).where('id', '=', id).executeTakeFirst();
}

/** Locks them all, so that two changes cannot each leave the other's administrator as the last. */
export function lockStaff(tx: Transaction): Promise<Staff[]> {
  return currentStaff(tx).orderBy('id').forUpdate().execute();
}

export function staffNamed(everybody: readonly Staff[], email: string): Staff {
  const found = everybody.find((each) => each.email === email);
  if (found) return found;
  const text = {
    en: 'Nobody on the staff has the address {email}.',
    fr: 'Personne dans l’équipe n’a l’adresse {email}.',
  };
  throw new OperatorError(fill(text, { email }), { field: 'email' });
}

export function shownStaff({ id, name, email, role }: Staff): SignedInStaff {
  return { id, name, email, role };
}

/** Voids all that lets them in: password, authenticator, invitation and sessions. */
export async function shutOut(tx: Transaction, id: string): Promise<void> {
  await tx.db
    .updateTable('staff')
    .set({ password_hash: null, invitation_hash: null, invitation_expires_at: null })
    .where('id', '=', id)
    .execute();
  await removeAuthenticator(tx, id);
  await tx.db.deleteFrom('staff_sessions').where('staff_id', '=', id).execute();
}
