import { OperatorError } from '#server/platform/operator-error.ts';
import type { WireFile, WireInput } from '#shared/office/api.ts';
import type { Fields } from '#shared/office/command.ts';
import { BadField, type Field, type Typed, type Upload } from '#shared/office/fields.ts';
import { inEachLanguage } from '#shared/text.ts';

export type TypedInput = Readonly<Record<string, Typed | undefined>>;

export const dashed = (key: string): string =>
  key.replaceAll(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** For a form: an English sentence in which each option, such as `--price`, is named by its label. */
export function withLabels(fields: Fields, sentence: string): string {
  return sentence.replaceAll(/(?<=^|\s)--([a-z-]+)/g, (option, name) => {
    const [, field] = Object.entries(fields).find(([key]) => dashed(key) === name) ?? [];
    return field ? `“${field.label.en}”` : option;
  });
}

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

const decoded = ({ name, base64 }: WireFile): Upload => ({ name, bytes: Buffer.from(base64, 'base64') });

const areFiles = (list: readonly string[] | readonly WireFile[]): list is readonly WireFile[] =>
  typeof list[0] === 'object';

/** What the back office sent, with its uploads decoded. */
export function fromWire(input: WireInput): TypedInput {
  const entries = Object.entries(input).map(([key, value]) => {
    if (typeof value !== 'object') return [key, value] as const;
    if ('base64' in value) return [key, decoded(value)] as const;
    return [key, areFiles(value) ? value.map(decoded) : value] as const;
  });
  return Object.fromEntries(entries);
}

/** The name typed in the command's `newFile` field, for its download. */
export function savedName(fields: Fields, input: WireInput): string {
  const [, typed] = Object.entries(input).find(([key]) => fields[key]?.kind === 'newFile') ?? [];
  return typeof typed === 'string' ? typed.trim() : 'download';
}
