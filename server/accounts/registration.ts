import type { accountRoutes } from '#shared/contract/accounts.ts';
import type { RouteRequest } from '#shared/contract/route.ts';
import type { SignedIn } from '#shared/contract/sessions.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { invalidField } from '#shared/rules/messages.ts';
import { birthDateFault, currencyOfCountry } from '#shared/rules/person.ts';
import type { Language } from '#shared/text.ts';
import { utcDay } from '#shared/time.ts';
import { transact, type Context } from '../platform/context.ts';
import { grantPracticeFunds } from '../practice/funds.ts';
import { sendEmailCode } from './email-verification.ts';
import { addMember } from './members.ts';
import { hashPassword } from './passwords.ts';
import { requirePhone, setFirstPhone } from './phone-verification.ts';
import { startSession } from './sessions.ts';

type Registration = RouteRequest<(typeof accountRoutes)['account.register']>;

export async function register(context: Context, form: Registration, language: Language): Promise<SignedIn> {
  const fault = birthDateFault(form.birth_date, utcDay(context.clock.now()));
  if (fault) throw new Refusal(invalidField('birth_date', fault));
  const { number, country_code = '', slug } = form;
  const phone = number === undefined ? undefined : requirePhone({ number, country_code, slug });
  const password_hash = await hashPassword(form.password);
  return transact(context, async (tx) => {
    const member = await addMember(tx, {
      email: form.email,
      password_hash,
      first_name: form.first_name,
      last_name: form.last_name,
      country: form.country,
      birth_date: form.birth_date,
      currency: form.curr ?? currencyOfCountry(form.country),
      language: form.lang ?? language,
      consented_at: tx.clock.now(),
    });
    if (phone) await setFirstPhone(tx, member.id, phone);
    await sendEmailCode(tx, member.id, 'keep');
    if (tx.config.practice) await grantPracticeFunds(tx, member);
    return startSession(tx, member);
  });
}
