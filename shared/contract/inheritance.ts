import { z } from 'zod';
import * as field from '../rules/fields.ts';
import { rule } from '../rules/messages.ts';
import { nothing, type Routes } from './route.ts';
import { wireInstant, wireMoney, wireText } from './wire.ts';

export const MAX_BENEFICIARIES = 10;

const shortText = field.text.max(field.MAX_TEXT_LENGTH, rule('tooLong'));

const beneficiary = z.object({ name: z.string(), contact: z.string(), wish: z.string() });
export type Beneficiary = z.output<typeof beneficiary>;

const inherited = z.object({
  reference_id: z.string(),
  t: wireInstant,
  painting_id: z.string(),
  painting_title: wireText,
  total_part: z.number(),
  /** At the date of death. */
  value: wireMoney,
});

export const inheritanceRoutes = {
  'inheritance.beneficiaries': {
    method: 'GET',
    path: '/user/beneficiaries',
    summary: 'Those whom the member wishes to inherit. It is no will',
    access: 'verified',
    window: 'call',
    input: nothing,
    data: z.object({ beneficiaries: z.array(beneficiary) }),
  },
  'inheritance.setBeneficiaries': {
    method: 'POST',
    path: '/user/beneficiaries',
    summary: 'Replace the beneficiaries; it needs the password, and is announced by mail',
    access: 'verified',
    window: 'call',
    input: z.object({
      beneficiaries: z
        .array(z.object({ name: field.requiredText, contact: shortText, wish: shortText }))
        .max(MAX_BENEFICIARIES, rule('tooLong')),
      password: field.password,
    }),
    data: z.object({ beneficiaries: z.array(beneficiary) }),
    message: { en: 'Your beneficiaries have been saved.', fr: 'Vos bénéficiaires ont été enregistrés.' },
  },
  'inheritance.received': {
    method: 'GET',
    path: '/member/inherited',
    summary: 'The parts that the member has inherited, each with the reference of its certificate',
    access: 'verified',
    window: 'read',
    input: nothing,
    data: z.object({ inherited: z.array(inherited) }),
  },
} as const satisfies Routes;
