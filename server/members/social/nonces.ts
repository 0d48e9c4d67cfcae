import { timingSafeEqual } from 'node:crypto';
import { signToken, type Context, type Transaction } from '#server/platform/context.ts';
import { newId } from '#server/platform/random.ts';
import type { SocialProvider } from '#shared/contract/social.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { MINUTE_MS } from '#shared/time.ts';

export const NONCE_MS = 15 * MINUTE_MS;

function nonceOf(context: Context, provider: SocialProvider, id: string, expiresAt: number): string {
  return `${id}.${expiresAt}.${signToken(context, 'social nonce', provider, id, expiresAt)}`;
}

/** Signed rather than stored, so that a visitor who asks for many fills no table. */
export function issueNonce(context: Context, provider: SocialProvider): string {
  return nonceOf(context, provider, newId(context.random), context.clock.now() + NONCE_MS);
}

export async function spendNonce(tx: Transaction, provider: SocialProvider, nonce: string): Promise<void> {
  const [id = '', expiry] = nonce.split('.');
  const expires_at = Number(expiry);
  const [given, genuine] = [Buffer.from(nonce), Buffer.from(nonceOf(tx, provider, id, expires_at))];
  if (given.length !== genuine.length || !timingSafeEqual(given, genuine)) throw new Refusal('social_failed');
  if (expires_at <= tx.clock.now()) throw new Refusal('social_token_expired');
  const spent = await tx.db
    .insertInto('spent_nonces')
    .values({ nonce, expires_at })
    .onConflict((conflict) => conflict.doNothing())
    .returning('nonce')
    .executeTakeFirst();
  if (!spent) throw new Refusal('social_failed');
}

export async function giveBackNonce({ db }: Transaction, nonce: string): Promise<void> {
  await db.deleteFrom('spent_nonces').where('nonce', '=', nonce).execute();
}

/** Kept past their end, in case another node's clock is behind. */
export async function forgetOldNonces({ db, clock }: Context): Promise<void> {
  await db
    .deleteFrom('spent_nonces')
    .where('expires_at', '<=', clock.now() - NONCE_MS)
    .execute();
}
