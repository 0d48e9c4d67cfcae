import type { Fields } from '#shared/office/command.ts';
import type { Field } from '#shared/office/fields.ts';
import { readUpload, type GivenValue } from './commands.ts';

/** What a form's control holds. */
export type Entered = string | boolean | File | File[];
export type Form = Readonly<Record<string, Entered>>;
export type Values = Readonly<Record<string, GivenValue>>;

/** The fields that a form asks for: not those that its button has already filled. */
export function askedFields(fields: Fields, preset: Values): [string, Field][] {
  return Object.entries(fields).filter(([key, field]) => !field.commandLineOnly && !(key in preset));
}

function startingValue(field: Field, given: GivenValue): Entered {
  const usual = field.kind === 'amount' ? undefined : field.absent?.value;
  const value: unknown = given ?? usual;
  if (Array.isArray(value)) return value.join('\n');
  if (typeof value === 'number') return String(value);
  return typeof value === 'string' || typeof value === 'boolean' ? value : '';
}

export function startingForm(asked: readonly [string, Field][], initial: Values): Form {
  return Object.fromEntries(asked.map(([key, field]) => [key, startingValue(field, initial[key])]));
}

export function isBlank(value: Entered | undefined): boolean {
  return typeof value === 'string' && value.trim() === '';
}

async function valueOf(field: Field | undefined, value: Entered): Promise<GivenValue> {
  if (value instanceof File) return readUpload(value);
  if (Array.isArray(value)) return Promise.all(value.map(readUpload));
  if (isBlank(value)) return field?.emptiable && '';
  if (field?.kind !== 'list' || typeof value !== 'string') return value;
  return value.split('\n').filter((line) => line.trim() !== '');
}

export async function valuesOf(fields: Fields, form: Form): Promise<Values> {
  const entries = Object.entries(form).map(
    async ([key, value]) => [key, await valueOf(fields[key], value)] as const,
  );
  return Object.fromEntries(await Promise.all(entries));
}
