import { z } from 'zod';
import { consent, email, personName, requiredText, text } from './fields.ts';
import { rule, type Rule } from './messages.ts';
import { phoneFields, phoneNumber, toPhone } from './person.ts';

const MAX_MESSAGE_LENGTH = 5000;

/** Each field of the contact form asks for itself in its own words. */
function provided(missing: Rule): z.ZodString {
  return z.string(rule(missing)).trim().min(1, rule(missing));
}

const fields = {
  first_name: provided('provideFirstName').pipe(personName),
  last_name: provided('provideLastName').pipe(personName),
  email: provided('provideEmail').pipe(email),
  // It becomes a mail's subject, which is one line.
  object: provided('provideObject')
    .overwrite((typed) => typed.replaceAll(/\s+/g, ' '))
    .pipe(requiredText),
  message: provided('provideMessage').max(MAX_MESSAGE_LENGTH, rule('messageTooLong')).pipe(text),
};

const consents = z.object({ accept_terms: consent, accept_privacy: consent });

/** With or without its dial code. The shortest, such as Niue's, have 7 digits with it. */
const phone = provided('providePhone')
  .overwrite((typed) => typed.replaceAll(/[\s().-]/g, ''))
  .refine((typed) => /^\+?\d+$/.test(typed), rule('phoneInvalid'))
  .regex(/^\+?\d{7,15}$/, rule('phoneLength'));

/** Asking for the consents is the form's part. The call may leave them out, but not refuse them. */
export const contactMessage = z.object({ ...fields, ...consents.partial().shape, phone });
export type ContactMessage = z.output<typeof contactMessage>;

/** The same message as the window asks for it, with the dial code apart. */
export const contactForm = z
  .object({
    ...fields,
    ...consents.shape,
    ...phoneFields,
    number: provided('providePhone').pipe(phoneNumber),
  })
  .transform(({ country_code, number, slug: _slug, ...message }, context) => {
    const parsed = toPhone({ country_code, number });
    if (!parsed) context.addIssue({ code: 'custom', path: ['number'], message: rule('phoneInvalid').error });
    return parsed ? { ...message, phone: parsed.code + parsed.number } : z.NEVER;
  });
