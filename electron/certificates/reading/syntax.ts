/**
 * Reads the plain PDF that certificates are written in, and nothing else. A general parser repairs or skips what it
 * does not expect, and so may see another page than a viewer does. Here every byte must be accounted for.
 */

/** The file is not written as a certificate is. */
export class UnexpectedPdf extends Error {}

export function demand(condition: unknown): asserts condition {
  if (!condition) throw new UnexpectedPdf();
}

/** Names, strings, references and operators stay as they are written: `/Page`, `<0001>`, `7 0 R`, `cm`. */
export type Value = number | string | Value[] | { [key: string]: Value };

const TOKEN =
  /[ \n]*(<<|>>|\[|\]|<[\da-f]*>|\((?:\\.|[^\\()]){0,9999}\)|(?:\/[\w+-]+|\d+ 0 R|-?\d+(?:\.\d+)?|[A-Za-z]+)(?=[ \n/[\]<>(]))/sy;
const MAX_DEPTH = 16;

/** `text` has one character for each byte. */
export class Scanner {
  readonly #text: string;
  at = 0;

  constructor(text: string) {
    this.#text = text;
  }

  /** Passes over what a sticky pattern matches here, if it does. */
  skip(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.#text);
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  take(length: number): string {
    return this.#text.slice(this.at, (this.at += length));
  }

  value(depth = 0): Value {
    const token = this.skip(TOKEN)?.[1];
    demand(token !== undefined && depth < MAX_DEPTH);
    if (token !== '[' && token !== '<<') return /^-?[\d.]+$/.test(token) ? Number(token) : token;
    const items: Value[] = [];
    while (!this.skip(token === '[' ? /[ \n]*\]/y : /[ \n]*>>/y)) items.push(this.value(depth + 1));
    if (token === '[') return items;
    const entries = new Map<string, Value>();
    for (let index = 0; index < items.length; index += 2) {
      const [key, value] = [items[index], items[index + 1]];
      demand(typeof key === 'string' && key[0] === '/' && value !== undefined && !entries.has(key.slice(1)));
      entries.set(key.slice(1), value);
    }
    return Object.fromEntries(entries);
  }
}

const isDictionary = (value: Value): value is Record<string, Value> =>
  typeof value === 'object' && !Array.isArray(value);

/** The objects, in one revision whose index points at each of them. A stream's bytes are its `$stream`. */
function readObjects(file: Buffer): { objects: Map<string, Value>; trailer: Value } {
  const scanner = new Scanner(file.toString('latin1'));
  const objects = new Map<string, Value>();
  const offsets = new Map<number, number>();
  demand(scanner.skip(/%PDF-1\.\d\n%[\x80-\xff]+\n/y));
  for (let start; (start = scanner.skip(/([1-9]\d*) 0 obj\n/y));) {
    const value = scanner.value();
    if (scanner.skip(/\nstream\n/y)) {
      demand(isDictionary(value) && typeof value.Length === 'number' && value.Length >= 0);
      value.$stream = scanner.take(value.Length);
      demand(scanner.skip(/\nendstream/y));
    }
    demand(scanner.skip(/\nendobj\n/y) && !offsets.has(Number(start[1])));
    objects.set(`${start[1]} 0 R`, value);
    offsets.set(Number(start[1]), start.index);
  }

  const indexAt = scanner.at;
  let index = `xref\n0 ${offsets.size + 1}\n0000000000 65535 f \n`;
  for (let id = 1; id <= offsets.size; id += 1)
    index += `${String(offsets.get(id)).padStart(10, '0')} 00000 n \n`;
  demand(scanner.take(index.length) === index && scanner.skip(/trailer\n/y));
  const trailer = scanner.value();
  demand(isDictionary(trailer) && trailer.Size === offsets.size + 1);
  demand(scanner.skip(/\nstartxref\n(\d+)\n%%EOF\n$/y)?.[1] === String(indexAt));
  return { objects, trailer };
}

/** The trailer, with each reference replaced by its object, and one that leads back up the tree by null. */
export function readPdf(file: Buffer): unknown {
  const { objects, trailer } = readObjects(file);
  const resolved = new Map<string, unknown>();
  function resolve(value: Value, depth: number): unknown {
    demand(depth < 2 * MAX_DEPTH);
    if (Array.isArray(value)) return value.map((item) => resolve(item, depth + 1));
    if (isDictionary(value))
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, resolve(item, depth + 1)]));
    if (typeof value === 'number') return value;
    const object = objects.get(value);
    if (object === undefined) return value;
    if (!resolved.has(value)) resolved.set(value, null).set(value, resolve(object, depth + 1));
    return resolved.get(value);
  }
  return resolve(trailer, 0);
}
