import type { Fields } from '#shared/office/command.ts';
import { MAX_UPLOAD_BYTES, type Field } from '#shared/office/fields.ts';
import { fill, type Text } from '#shared/text.ts';
import { readDay } from '../../lib/typed-day.ts';
import { readUpload, type GivenValue } from './commands.ts';
import { texts } from './texts.ts';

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

function isBlank(value: Entered | undefined): boolean {
  return typeof value === 'string' && value.trim() === '';
}

/** What can be seen to be wrong without asking the server. */
export function faultOf(field: Field, value: Entered = ''): Text | undefined {
  if (isBlank(value)) return field.absent ? undefined : texts.required;
  if (field.kind === 'day' && typeof value === 'string' && !readDay(value)) return texts.notADay;
  const bytes = [value].flat().reduce((sum, each) => sum + (each instanceof File ? each.size : 0), 0);
  return bytes > MAX_UPLOAD_BYTES ? fill(texts.tooLarge, { megabytes: MAX_UPLOAD_BYTES / 1e6 }) : undefined;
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
