import { expect, test } from 'vitest';
import { askedFields, faultOf, startingForm, valuesOf } from '#renderer/office/lib/form.ts';
import * as field from '#shared/office/fields.ts';

const naming = { label: { en: 'Field', fr: 'Champ' } };
const fileOf = (bytes: number) => new File([new Uint8Array(bytes)], 'file.csv');

test.for([
  [field.text(naming), '  ', 'Fill this in.'],
  [field.optional(field.day(naming)), '', undefined],
  [field.optional(field.day(naming)), '31/04/2026', 'Write a real date, as DD/MM/YYYY.'],
  [field.day(naming), '2026-04-30', undefined],
  [field.upload(naming), fileOf(field.MAX_UPLOAD_BYTES), undefined],
  [field.upload(naming), fileOf(field.MAX_UPLOAD_BYTES + 1), 'The limit is 20 MB.'],
] as const)('a form checks a field before it is sent (%#)', ([given, value, fault]) => {
  expect(faultOf(given, value)?.en).toBe(fault);
});

test('a form asks for what is undecided, starts from the defaults, and leaves blanks out', async () => {
  const fields = {
    who: field.member(naming),
    path: field.optional(field.text({ ...naming, commandLineOnly: true })),
    size: field.limit(50),
    // Its default is in cents, which is not how it is typed.
    fee: field.withDefault(field.amount(naming), 12_50),
    names: field.list(naming),
  };
  const form = startingForm(askedFields(fields, { who: 'a@example.test' }), { names: ['a', ' ', 'b c'] });
  expect(await valuesOf(fields, form)).toEqual({ size: '50', names: ['a', 'b c'] });
});
