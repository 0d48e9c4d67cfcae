import { z } from 'zod';
import { fill, type Text } from '../text.ts';

declare const unrecognisedBrand: unique symbol;

/** A value that a later marketplace added to a set. It is kept as it came, and indexes no table of ours. */
export type Unrecognised<Known> = (Known extends string ? string : number) & {
  readonly [unrecognisedBrand]: true;
};

/** What the terminal accepts in place of each growing set. */
const anyMember = new WeakMap<z.core.$ZodType, z.ZodType>();

/**
 * Marks a set of values, in an answer, that a later marketplace may add to. The schema stays as strict as it was,
 * for the server and for OpenAPI; its type makes every reader handle a value that it does not know.
 */
export function growing<Known extends string | number>(
  known: z.ZodType<Known, Known>,
): z.ZodType<Known | Unrecognised<Known>, Known | Unrecognised<Known>> {
  const marked = known.clone();
  anyMember.set(marked, known instanceof z.ZodLiteral ? z.int() : z.string().max(100));
  return marked;
}

/** The schema with which the terminal reads and stores an answer: the same, with its growing sets left open. */
export function tolerant<Schema extends z.core.$ZodType>(schema: Schema): Schema {
  const copy = (changes: object): Schema => z.clone(schema, { ...schema._zod.def, ...changes });
  if (anyMember.has(schema)) return anyMember.get(schema) as unknown as Schema;
  if (schema instanceof z.ZodObject) {
    const fields = Object.entries(schema.shape).map(([name, field]) => [name, tolerant(field)]);
    return copy({ shape: Object.fromEntries(fields) });
  }
  if (schema instanceof z.ZodArray) return copy({ element: tolerant(schema.element) });
  if (schema instanceof z.ZodUnion) return copy({ options: schema.options.map(tolerant) });
  if (schema instanceof z.ZodRecord)
    return copy({ keyType: tolerant(schema.keyType), valueType: tolerant(schema.valueType) });
  if (schema instanceof z.ZodNullable || schema instanceof z.ZodOptional || schema instanceof z.ZodDefault)
    return copy({ innerType: tolerant(schema.unwrap()) });
  return schema;
}

export function isAmong<const Known>(known: readonly Known[], value: unknown): value is Known {
  return known.includes(value as Known);
}

const marks = {
  state: { en: 'Unknown state: {value}', fr: 'État inconnu\u00a0: {value}' },
  // Its value is a number, which would pass for a figure.
  saleState: { en: 'Unknown sale state', fr: 'État de vente inconnu' },
  other: { en: 'Unknown: {value}', fr: 'Inconnu\u00a0: {value}' },
};

/** Stands in for the label of a value that this version does not know. */
export function unrecognised(value: string | number, subject: keyof typeof marks = 'other'): Text {
  return fill(marks[subject], { value: String(value) });
}

export function labelIn(labels: Readonly<Record<string, Text>>, value: string): Text {
  return (Object.hasOwn(labels, value) && labels[value]) || unrecognised(value);
}
