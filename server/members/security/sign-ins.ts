import { CountedRefusal, sign, type Context, type Transaction } from '#server/platform/context.ts';
import { networkOf } from '#server/platform/http/network.ts';
import { requireSecondFactor } from '#server/platform/second-factor/check.ts';
import { recoveryCodesLeft } from '#server/platform/second-factor/recovery-codes.ts';
import type { SignInMethod } from '#shared/contract/security.ts';
import type { DeviceFields, SignedIn } from '#shared/contract/sessions.ts';
import { isRefusal } from '#shared/failures/failure.ts';
import { isRecoveryCode } from '#shared/rules/second-factor.ts';
import { DAY_MS } from '#shared/time.ts';
import type { Member } from '../accounts/members.ts';
import { startSession, type Device } from '../accounts/sessions.ts';
import { announce } from '../profile/announcements.ts';
import { mailNewDevice } from './new-device-mail.ts';

const KEPT_MS = 365 * DAY_MS;

/** Who is signing in, as far as their request tells. */
export interface Arrival extends DeviceFields {
  readonly method: SignInMethod;
  readonly address: string;
  readonly second_factor?: string | null | undefined;
}

/** A program that gives no token of its own is known by its network. */
function deviceOf(context: Context, memberId: string, arrival: Arrival): Device {
  const { device_token, device_name, device_type, address } = arrival;
  const mark = device_token ? ['token', device_token] : ['network', networkOf(address)];
  return {
    device: sign(context, 'device', memberId, ...mark),
    device_name: (device_name || device_type)?.replaceAll(/\s+/g, ' ') || null,
    address,
  };
}

async function record(
  tx: Transaction,
  member_id: string,
  arrival: Arrival,
  succeeded: boolean,
): Promise<void> {
  await tx.db
    .insertInto('sign_ins')
    .values({
      member_id,
      method: arrival.method,
      ...deviceOf(tx, member_id, arrival),
      ...(succeeded ? { succeeded: 1 } : { succeeded: 0, device: null }),
      created_at: tx.clock.now(),
    })
    .execute();
}

/** For a locked member who has passed their first factor. A wrong code is committed, so call this before any other write. */
export async function passSecondFactor(tx: Transaction, member: Member, arrival: Arrival): Promise<void> {
  const code = arrival.second_factor;
  const before = code && isRecoveryCode(code) ? await recoveryCodesLeft(tx, member.id) : 0;
  try {
    await requireSecondFactor(tx, member.id, code);
  } catch (error) {
    // Tries that are held up are not listed, or they would push everything else off the page.
    if (error instanceof CountedRefusal && !isRefusal(error, 'throttled'))
      await record(tx, member.id, arrival, false);
    throw error;
  }
  if (before > 0) await announce(tx, member, 'recoveryCodeUsed', String(before - 1));
}

/** Starts the sign-in of a member who has passed every factor, lists it, and mails them if the device is new. */
export async function completeSignIn(tx: Transaction, member: Member, arrival: Arrival): Promise<SignedIn> {
  const device = deviceOf(tx, member.id, arrival);
  const signedIn = await startSession(tx, member, device);
  const known = await tx.db
    .selectFrom('sign_ins')
    .select('id')
    .where('member_id', '=', member.id)
    .where('device', '=', device.device)
    .limit(1)
    .executeTakeFirst();
  await record(tx, member.id, arrival, true);
  // An address that was never verified may be a stranger's, and the sample collector is anyone's.
  const isTold = member.email_verified_at !== null && arrival.method !== 'practice';
  if (!known && isTold && arrival.method !== 'registration') await mailNewDevice(tx, member, device);
  return signedIn;
}

export async function forgetOldSignIns({ db, clock }: Context): Promise<void> {
  await db
    .deleteFrom('sign_ins')
    .where('created_at', '<=', clock.now() - KEPT_MS)
    .execute();
}
