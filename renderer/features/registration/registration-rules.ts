import { zodResolver } from '@hookform/resolvers/zod';
import type { FieldErrors, Resolver } from 'react-hook-form';
import type { z } from 'zod';
import { marketNow } from '#renderer/lib/terminal.ts';
import { fullRegistration } from '#shared/contract/accounts.ts';
import type { Rule } from '#shared/rules/messages.ts';
import { birthDateFault, toPhone } from '#shared/rules/person.ts';
import { utcDay } from '#shared/time.ts';

type Values = z.input<typeof fullRegistration>;

const checkSchema = zodResolver(fullRegistration);

/** The schema's faults together with those that the server finds only after it, so that all show at the first try. */
export const checkRegistration: Resolver<Values, unknown, z.output<typeof fullRegistration>> = async (
  values,
  ...rest
) => {
  const result = await checkSchema(values, ...rest);
  const broken: Partial<Record<keyof Values, Rule | undefined>> = {
    birth_date: birthDateFault(values.birth_date, utcDay(marketNow())),
    number: toPhone(values) ? undefined : 'phoneInvalid',
    password_confirmation: values.password === values.password_confirmation ? undefined : 'passwordMismatch',
  };
  const further: FieldErrors<Values> = Object.fromEntries(
    Object.entries(broken).flatMap(([name, message]) => (message ? [[name, { type: 'rule', message }]] : [])),
  );
  if (Object.keys(further).length === 0) return result;
  return { values: {}, errors: { ...further, ...result.errors } };
};
