import { createChallenge, verifySolution } from 'altcha-lib';
import { deriveKey } from 'altcha-lib/algorithms/pbkdf2';
import { z } from 'zod';
import { signToken, type Context, type Transaction } from '#server/platform/context.ts';
import { captchaChallenge, type CaptchaChallenge } from '#shared/contract/passwords.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { MINUTE_MS } from '#shared/time.ts';

const CAPTCHA_MS = 10 * MINUTE_MS;
/** The server derives one key of `COST` rounds; the solver must search up to `KEYS` of them. */
const COST = 5000;
const KEYS = 600;

const payload = z.object({
  challenge: captchaChallenge,
  solution: z.object({ counter: z.number(), derivedKey: z.string() }),
});

function secrets(context: Context): { hmacSignatureSecret: string; hmacKeySignatureSecret: string } {
  return {
    hmacSignatureSecret: signToken(context, 'captcha challenge'),
    hmacKeySignatureSecret: signToken(context, 'captcha key'),
  };
}

function readPayload(value: string): z.output<typeof payload> | undefined {
  try {
    return payload.parse(JSON.parse(Buffer.from(value, 'base64').toString()));
  } catch {
    return undefined;
  }
}

export async function newChallenge(context: Context): Promise<CaptchaChallenge> {
  const challenge = await createChallenge({
    algorithm: 'PBKDF2/SHA-256',
    cost: COST,
    counter: context.random.below(KEYS),
    // The library's own expiry would read the system's clock instead of the context's.
    data: { expires_at: context.clock.now() + CAPTCHA_MS },
    deriveKey,
    ...secrets(context),
  });
  return captchaChallenge.parse(challenge);
}

/** Credits a network with one attempt, if the solution is right, in time and new. */
export async function acceptSolution(context: Context, value: string, network: string): Promise<boolean> {
  const solved = readPayload(value);
  if (!solved) return false;
  const { nonce, data } = solved.challenge.parameters;
  if (data.expires_at <= context.clock.now()) return false;
  if (!(await verifySolution({ ...solved, deriveKey, ...secrets(context) })).verified) return false;
  const stored = await context.db
    .insertInto('captchas')
    .values({ nonce, network, spent: 0, expires_at: data.expires_at })
    .onConflict((conflict) => conflict.doNothing())
    .returning('nonce')
    .executeTakeFirst();
  return stored !== undefined;
}

export async function spendSolution({ db, clock }: Transaction, network: string): Promise<void> {
  const oldest = db
    .selectFrom('captchas')
    .select('nonce')
    .where('network', '=', network)
    .where('spent', '=', 0)
    .where('expires_at', '>', clock.now())
    .orderBy('expires_at')
    .limit(1);
  const spent = await db
    .updateTable('captchas')
    .set({ spent: 1 })
    .where('nonce', '=', oldest)
    .where('spent', '=', 0)
    .returning('nonce')
    .executeTakeFirst();
  if (!spent) throw new Refusal('captcha_required');
}

export async function forgetOldCaptchas({ db, clock }: Context): Promise<void> {
  await db.deleteFrom('captchas').where('expires_at', '<=', clock.now()).execute();
}
