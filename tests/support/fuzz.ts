import * as fc from 'fast-check';

/** Values that have broken parsers, databases and arithmetic. `JSON.rawJSON` gives numbers that no double can hold. */
const awkwardTexts = [
  ['', ' ', '\0', 'a\0b', '\ud800', 'a\udfffb', '\uffff', '\u202e', '💥', 'İß', 'a\r\nb', 'x'.repeat(5000)],
  ['%', '%00', '_\\', "'; --", '../..', '{0}', '$&', '__proto__', 'constructor', 'toString', 'null'],
  ['-1', '-0', '0', '1e3', '0x10', '1.5', 'NaN', 'Infinity', '2147483648', '9'.repeat(15), '9'.repeat(30)],
  ['0000-01-01', '2026-02-30', '9999-12-31', '0000-01-01T00:00:00Z', '9999-12-31T23:59:59.999Z'],
].flat();
const awkwardNumbers = [
  0,
  -1,
  0.001,
  0.01,
  1.5,
  1e9,
  2 ** 31,
  9_999_999_999_999.99,
  2 ** 53 - 1,
  1e21,
  1e308,
  5e-324,
];
const wrongTypes = [
  null,
  true,
  false,
  [],
  [[]],
  ['a', 'b'],
  {},
  { value: 1e300, curr: 'USD' },
  { toString: 1, valueOf: 1 },
];

export const awkwardText = fc.constantFrom(...awkwardTexts);

export const awkward = fc.oneof(
  { weight: 6, arbitrary: awkwardText },
  { weight: 3, arbitrary: fc.constantFrom(...awkwardNumbers, JSON.rawJSON('1e999'), JSON.rawJSON('-0')) },
  { weight: 2, arbitrary: fc.constantFrom(...wrongTypes, undefined) },
  { weight: 1, arbitrary: fc.oneof(fc.string({ unit: 'binary' }), fc.jsonValue({ maxDepth: 2 })) },
);

/** What a JSON schema describes. `known` has real values for fields by name, which a schema cannot give. */
export function valid(schema, known, name = ''): fc.Arbitrary<unknown> {
  const choices = schema.enum ?? ('const' in schema ? [schema.const] : known[name]);
  if (choices) return fc.constantFrom(...choices);
  const branches = schema.anyOf ?? schema.oneOf;
  if (branches) return fc.oneof(...branches.map((branch) => valid(branch, known)));
  switch (schema.type) {
    case 'object': {
      const fields = Object.entries(schema.properties ?? {}).map(([key, field]) => [
        key,
        valid(field, known, key),
      ]);
      return fc.record(Object.fromEntries(fields), {
        requiredKeys: schema.required ?? [],
        noNullPrototype: true,
      });
    }
    case 'array':
      return fc.array(valid(schema.items, known, name), { minLength: 1, maxLength: 3 });
    case 'integer':
    case 'number': {
      const edges = [schema.minimum ?? 0, schema.maximum ?? 9_999_999_999_999.99];
      return fc.oneof({ weight: 3, arbitrary: fc.integer({ min: 1, max: 12 }) }, fc.constantFrom(...edges));
    }
    case 'boolean':
      return fc.constantFrom(true, true, true, false);
    case 'null':
      return fc.constant(null);
    default:
      return fc.stringMatching(/^[A-Za-zé][a-z ]{2,12}$/);
  }
}

function placesIn(value, path: string[] = []): string[][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    [...path, key],
    ...placesIn(inner, [...path, key]),
  ]);
}

function replaced(value, [key, ...rest]: string[], by) {
  return key === undefined
    ? by
    : Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
        [key]: replaced(value[key], rest, by),
      });
}

/** One copy of `input` for each of its places, at any depth, with only that place changed. */
export function withEachPlace(input, change: (old: unknown) => unknown) {
  const at = (path) => path.reduce((inner, key) => inner[key], input);
  return Promise.all(placesIn(input).map(async (path) => replaced(input, path, await change(at(path)))));
}

/** Percent-encodes as a careless client would: a lone surrogate becomes bytes that are not UTF-8. */
export function inAddress(value) {
  const text = typeof value === 'string' ? value : String(JSON.stringify(value));
  return text.isWellFormed() ? encodeURIComponent(text) : 'a%ED%A0%80';
}
