import type { z } from 'zod';
import { transact, type Context } from '#server/platform/context.ts';
import { networkOf } from '#server/platform/http/network.ts';
import { canSend } from '#server/platform/messaging/delivery.ts';
import { throttle } from '#server/platform/throttle.ts';
import type { fullRegistration, quickRegistration } from '#shared/contract/accounts.ts';
import type { SignedIn } from '#shared/contract/sessions.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { invalidField } from '#shared/rules/messages.ts';
import { birthDateFault, currencyOfCountry } from '#shared/rules/person.ts';
import { HOUR_MS, utcDay } from '#shared/time.ts';
import type { Caller } from '../handler.ts';
import { completeSignIn } from '../security/sign-ins.ts';
import { sendEmailCode } from './email-verification.ts';
import { addMember, type Welcome } from './members.ts';
import { hashPassword } from './passwords.ts';
import { requirePhone, setFirstPhone } from './phone-verification.ts';
import { mailTemporaryPassword, newTemporaryPassword, TEMPORARY_PASSWORD_MS } from './temporary-password.ts';

type Full = z.output<typeof fullRegistration>;
type Quick = z.output<typeof quickRegistration>;

/** Each one sends mail and an SMS at the operator's cost. */
export const REGISTRATIONS_PER_ADDRESS = { times: 20, perMs: HOUR_MS };
/** A practice market listens on loopback only, where scripts open accounts by the hundred. */
const PRACTICE_REGISTRATIONS = { times: 10_000, perMs: HOUR_MS };

function isFull(form: Full | Quick): form is Full {
  return !form.quick_sign_up;
}

export async function register(
  context: Context,
  form: Full | Quick,
  caller: Caller,
  welcome: Welcome,
): Promise<SignedIn> {
  const full = isFull(form) ? form : undefined;
  const fault = full && birthDateFault(full.birth_date, utcDay(context.clock.now()));
  if (fault) throw new Refusal(invalidField('birth_date', fault));
  const phone = full && requirePhone(full);
  // Outside the transaction, so that trying addresses that are taken counts too.
  await throttle(
    context,
    `register ${networkOf(caller.address)}`,
    context.config.practice ? PRACTICE_REGISTRATIONS : REGISTRATIONS_PER_ADDRESS,
  );
  const password = full?.password ?? newTemporaryPassword(context.random);
  const password_hash = await hashPassword(password);
  return transact(context, async (tx) => {
    const member = await addMember(tx, {
      email: form.email,
      password_hash,
      temporary_password_until: full ? null : tx.clock.now() + TEMPORARY_PASSWORD_MS,
      first_name: form.first_name,
      last_name: form.last_name,
      country: full?.country ?? null,
      birth_date: full?.birth_date ?? null,
      phone_code: phone?.code,
      phone_number: phone?.number,
      phone_slug: phone?.slug,
      currency: form.curr ?? currencyOfCountry(full?.country ?? ''),
      language: form.lang ?? caller.language,
      consented_at: tx.clock.now(),
    });
    if (phone && canSend(tx, 'sms')) await setFirstPhone(tx, member.id, phone);
    if (!full) await mailTemporaryPassword(tx, member, password);
    if (canSend(tx, 'email')) await sendEmailCode(tx, member.id, 'keep');
    await welcome(tx, member);
    return completeSignIn(tx, member, { ...form, method: 'registration', address: caller.address });
  });
}
