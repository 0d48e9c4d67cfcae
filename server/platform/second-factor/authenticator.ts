import { Secret, TOTP } from 'otpauth';
import { failure, Refusal, type Failure } from '#shared/failures/failure.ts';
import type { Context, Transaction } from '../context.ts';
import { randomHex } from '../random.ts';
import { readSettings } from '../settings.ts';
import type { SecondFactorTables } from './tables.ts';

export type Authenticator = SecondFactorTables['authenticators'];

/** 160 bits, as RFC 4226 recommends. */
const SECRET_HEX_DIGITS = 40;
/** A phone's clock may be one step ahead or behind. */
const DRIFT_STEPS = 1;
/** The usual text speaks of a code that was sent. */
const WRONG_CODE = {
  ...failure('code_wrong'),
  error: { en: 'This code is wrong, or has expired.', fr: 'Ce code est erroné ou a expiré.' },
};

function findAuthenticator({ db }: Context, owner: string): Promise<Authenticator | undefined> {
  return db.selectFrom('authenticators').selectAll().where('owner', '=', owner).executeTakeFirst();
}

/** One whose setup was never finished does not count. */
export async function authenticatorOf(context: Context, owner: string): Promise<Authenticator | undefined> {
  const found = await findAuthenticator(context, owner);
  return found?.confirmed_at === null ? undefined : found;
}

/** Gives the secret for an app, which will show it under `label`. It replaces that of an unfinished setup. */
export async function startAuthenticator(
  tx: Transaction,
  owner: string,
  label: string,
): Promise<{ secret: string; uri: string }> {
  if (await authenticatorOf(tx, owner)) throw new Refusal('second_factor_exists');
  const secret = Secret.fromHex(randomHex(tx.random, SECRET_HEX_DIGITS));
  const fresh = { secret: secret.base32, confirmed_at: null, last_step: 0 };
  await tx.db
    .insertInto('authenticators')
    .values({ owner, ...fresh })
    .onConflict((conflict) => conflict.column('owner').doUpdateSet(fresh))
    .execute();
  // In the address, a colon separates the issuer from the label.
  const issuer = (await readSettings(tx)).name.replaceAll(':', ' ');
  return { secret: secret.base32, uri: new TOTP({ issuer, label, secret }).toString() };
}

/** Uses up an app's code, and with it every earlier one. Returns why it was not accepted, if it was not. */
export async function spendAppCode(
  { db, clock }: Transaction,
  { owner, secret }: Authenticator,
  token: string,
): Promise<Failure | undefined> {
  const timestamp = clock.now();
  const drift = TOTP.validate({ token, secret: Secret.fromBase32(secret), timestamp, window: DRIFT_STEPS });
  if (drift === null) return WRONG_CODE;
  const step = TOTP.counter({ timestamp }) + drift;
  const spent = await db
    .updateTable('authenticators')
    .set({ last_step: step })
    .where('owner', '=', owner)
    .where('last_step', '<', step)
    .returning('owner')
    .executeTakeFirst();
  return spent ? undefined : failure('code_used');
}

/** Uses up, for every owner, each code that could have been accepted by `timestamp`. */
export async function voidAppCodesUpTo({ db }: Pick<Context, 'db'>, timestamp: number): Promise<void> {
  await db
    .updateTable('authenticators')
    .set({ last_step: TOTP.counter({ timestamp }) + DRIFT_STEPS })
    .execute();
}

/** Finishes a setup with the app's first code. Tries are not counted: whoever set it up knows the secret. */
export async function confirmAuthenticator(tx: Transaction, owner: string, code: string): Promise<void> {
  const started = await findAuthenticator(tx, owner);
  if (!started) throw new Refusal('no_second_factor');
  if (started.confirmed_at !== null) throw new Refusal('second_factor_exists');
  const fault = await spendAppCode(tx, started, code);
  if (fault) throw new Refusal(fault);
  await tx.db
    .updateTable('authenticators')
    .set({ confirmed_at: tx.clock.now() })
    .where('owner', '=', owner)
    .execute();
}

/** With its recovery codes. */
export async function removeAuthenticator({ db }: Transaction, owner: string): Promise<void> {
  await db.deleteFrom('recovery_codes').where('owner', '=', owner).execute();
  await db.deleteFrom('authenticators').where('owner', '=', owner).execute();
}
