import { hash, verify } from '@node-rs/argon2';
import type { Context } from '#server/platform/context.ts';
import { throttle } from '#server/platform/throttle.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { MINUTE_MS } from '#shared/time.ts';
import type { Member } from './members.ts';

const CONFIRMATIONS = { times: 10, perMs: 15 * MINUTE_MS };

/** Argon2id, the library's default, with 19 MiB and two passes. Normalised, so any keyboard's `é` is the same. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'), { memoryCost: 19_456, timeCost: 2, parallelism: 1 });
}

/** Takes as long without a hash as with one, so the time taken does not tell whether an account exists. */
export async function passwordMatches(password: string, stored: string | null | undefined): Promise<boolean> {
  if (stored) return verify(stored, password.normalize('NFKC'));
  await hashPassword(password);
  return false;
}

/** The hash that opens an account now. An expired temporary password opens nothing. */
export function currentHash({ clock }: Context, member: Member): string | null {
  return (member.temporary_password_until ?? Infinity) > clock.now() ? member.password_hash : null;
}

/** Checks a signed-in member's password before a sensitive change. Call it outside a transaction, so a wrong try counts. */
export async function confirmPassword(context: Context, member: Member, password: string): Promise<void> {
  if (member.password_hash === null) throw new Refusal('no_password');
  await throttle(context, `password ${member.id}`, CONFIRMATIONS);
  if (!(await passwordMatches(password, currentHash(context, member)))) throw new Refusal('wrong_password');
}
