import { utf8 } from '@scure/base';
import { RegisterError } from '../register/bytes.ts';
import { Fault } from './fault.ts';
import type { Files } from './zip.ts';

/**
 * How far a file can be trusted. The first three are proved.
 * - `signed`: the key signed it, or signed a log that holds it.
 * - `logged`: a signed log holds its digest.
 * - `redrawn`: the verifier draws the same bytes from signed data.
 * - `totals`: its totals are the signed ones.
 * - `code`: it carries a signed code.
 * - `listed`: only the unsigned SHA256SUMS vouches for it.
 */
export type Standing = 'signed' | 'logged' | 'redrawn' | 'totals' | 'code' | 'listed';

/** Reads an archive's files, names the one at fault, and notes the standing of those that pass. */
export class Reader {
  readonly files: Files;
  readonly standings = new Map<string, Standing>();
  /** Each folder's files, so that no search grows with the whole archive. */
  readonly #folders: ReadonlyMap<string, readonly string[]>;

  constructor(files: Files) {
    this.files = files;
    this.#folders = Map.groupBy(files.keys(), (name) => name.slice(0, Math.max(0, name.lastIndexOf('/'))));
  }

  in(folder: string): readonly string[] {
    return this.#folders.get(folder) ?? [];
  }

  bytes(name: string, standing: Standing): Uint8Array {
    const content = this.files.get(name);
    if (!content) throw new Fault('missing', name);
    this.standings.set(name, standing);
    return content;
  }

  /** `open` may throw a `RegisterError`, or return undefined for a text that contradicts signed data. */
  text<T>(name: string, standing: Standing, open: (text: string) => T | undefined): T {
    const text = decode(name, this.bytes(name, standing));
    try {
      const value = open(text);
      if (value === undefined) throw new Fault('contradicted', name);
      return value;
    } catch (error) {
      if (!(error instanceof RegisterError)) throw error;
      throw new Fault(error.flaw === 'malformed' ? 'unreadable' : 'unsigned', name);
    }
  }

  /** A note may carry further signatures, which nothing would vouch for. An archive's have one. */
  note<T>(name: string, open: (note: string) => T | undefined): T {
    return this.text(name, 'signed', (note) => {
      if (note.indexOf('\n', note.lastIndexOf('\n\n') + 2) !== note.length - 1)
        throw new Fault('unreadable', name);
      return open(note);
    });
  }
}

function decode(name: string, content: Uint8Array): string {
  try {
    return utf8.encode(content);
  } catch {
    throw new Fault('unreadable', name);
  }
}
