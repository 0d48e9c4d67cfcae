import { OperatorError } from '#server/platform/operator-error.ts';
import type { Fields } from '#shared/office/command.ts';
import { BadField, type Field, type Typed } from '#shared/office/fields.ts';
import { inEachLanguage } from '#shared/text.ts';

export type TypedInput = Readonly<Record<string, Typed | undefined>>;

export const dashed = (key: string): string =>
  key.replaceAll(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

function readField(field: Field, typed: Typed | undefined): unknown {
  if (typed !== undefined) return field.read(typed);
  if (field.absent) return field.absent.value;
  throw new BadField({ en: 'is required.', fr: 'est obligatoire.' });
}

export function readInput(fields: Fields, typed: TypedInput): object {
  const entries = Object.entries(fields).map(([key, field]) => {
    try {
      return [key, readField(field, typed[key])] as const;
    } catch (error) {
      if (!(error instanceof BadField)) throw error;
      const colon = { en: ':', fr: ' :' };
      const text = inEachLanguage((each) => `${field.label[each]}${colon[each]} ${error.text[each]}`);
      throw new OperatorError(text, { field: key });
    }
  });
  return Object.fromEntries(entries);
}

/** What was given, as it would be typed on the command line. */
export function argumentsOf(fields: Fields, typed: TypedInput): string[] {
  const given = Object.entries(fields).flatMap(([key, { positional }]) => {
    const values = [typed[key] ?? false].flat().filter((value) => value !== false);
    return values.map((value) => {
      const words = value === true ? [] : [typeof value === 'string' ? value : value.name];
      return { positional, words: positional ? words : [`--${dashed(key)}`, ...words] };
    });
  });
  return [...given.filter((each) => each.positional), ...given.filter((each) => !each.positional)].flatMap(
    ({ words }) => words,
  );
}
