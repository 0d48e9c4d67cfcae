// The register's own texts: a title on one line, then JSON on one line, with exactly one spelling.
// It does without zod, to keep the verifier that travels in one HTML file small enough to read.
import { malformed } from './bytes.ts';

/** Returns a copy that has the known fields alone, in their order, or throws. */
export type Shape<T> = (value: unknown) => T;
export type Shaped<S> = S extends Shape<infer T> ? T : never;

export const text: Shape<string> = (value) => (typeof value === 'string' ? value : malformed('text'));
export const flag: Shape<boolean> = (value) => (typeof value === 'boolean' ? value : malformed('flag'));
export const integer: Shape<number> = (value) =>
  typeof value === 'number' && Number.isSafeInteger(value) ? value : malformed('number');
export const count: Shape<number> = (value) => (integer(value) >= 0 ? integer(value) : malformed('number'));

function matching(pattern: RegExp, what: string): Shape<string> {
  return (value) => (pattern.test(text(value)) ? text(value) : malformed(what));
}

export const id = matching(/^[\w-]{1,64}$/, 'id');
export const hash = matching(/^[\da-f]{64}$/, 'hash');
/** 16 bytes that nobody else can guess. */
export const salt = matching(/^[\da-f]{32}$/, 'salt');

/** Milliseconds since 1970, within what a `Date` can show. */
export const instant: Shape<number> = (value) =>
  count(value) <= 8.64e15 ? count(value) : malformed('instant');

export function oneOf<const T extends string>(...names: T[]): Shape<T> {
  return (value) => names.find((name) => name === value) ?? malformed('name');
}

export function nullable<T>(shape: Shape<T>): Shape<T | null> {
  return (value) => (value === null ? null : shape(value));
}

export function list<T>(shape: Shape<T>): Shape<T[]> {
  return (value) => (Array.isArray(value) ? value.map((item) => shape(item)) : malformed('list'));
}

export function fieldOf(value: unknown, name: string): unknown {
  return typeof value === 'object' && value !== null ? Reflect.get(value, name) : malformed('object');
}

export function object<T extends object>(fields: { [Name in keyof T]: Shape<T[Name]> }): Shape<T> {
  const shapes = Object.entries<Shape<unknown>>(fields);
  return (value) =>
    Object.fromEntries(shapes.map(([name, shape]) => [name, shape(fieldOf(value, name))])) as T;
}

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return malformed('JSON');
  }
}

export interface Titled<T> {
  format(value: T): string;
  parse(written: string): T;
}

export function titled<T>(name: string, shape: Shape<T>): Titled<T> {
  const title = `cimaise ${name} v1\n`;
  const format = (value: T): string => `${title}${JSON.stringify(shape(value))}\n`;
  return {
    format,
    parse(written) {
      if (!written.startsWith(title)) malformed(name);
      const value = shape(parseJson(written.slice(title.length)));
      return format(value) === written ? value : malformed(name);
    },
  };
}
