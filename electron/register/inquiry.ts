import { isRefusal } from '#shared/failures/failure.ts';
import type { Trouble } from '#shared/ipc/register.ts';
import { RegisterError } from '#shared/register/bytes.ts';
import { contradictionBetween, type Contradiction, type Pair } from '#shared/register/contradiction.ts';
import { openPiece, type Claims, type Piece } from '#shared/register/piece.ts';
import type { KeptRegister } from './kept.ts';
import type { Sources } from './sources.ts';

/** A signed piece, verified once. */
export interface Opened {
  readonly piece: Piece;
  readonly claims: Claims;
}

export function opened(piece: Piece): Opened {
  return { piece, claims: openPiece(piece) };
}

export function unproved(what: string): never {
  throw new RegisterError('unproved', what);
}

/** A lasting fault is kept once, however many checks meet it. */
function subjectOf(found: Contradiction): string {
  return [found.kind, 'painting' in found && found.painting, 'record' in found && found.record].join();
}

/** One check under way. It writes what it finds into `kept`. */
export class Inquiry {
  readonly kept: KeptRegister;
  readonly sources: Sources;
  /** The pinned one. */
  readonly key: string;
  readonly now: number;
  /** The first that was met. */
  trouble: Trouble | null = null;
  /** The marketplace was lost, or the member left, before the end. */
  interrupted = false;

  constructor(kept: KeptRegister, sources: Sources, key: string, now: number) {
    this.kept = kept;
    this.sources = sources;
    this.key = key;
    this.now = now;
  }

  open(type: 'checkpoint' | 'statement' | 'extract' | 'head', note: string): Opened {
    return opened({ type, key: this.key, note });
  }

  /** Always false, for a check to return. */
  doubt(trouble: Trouble): false {
    this.trouble ??= trouble;
    return false;
  }

  raise(found: Contradiction, pair: Pair, compared = false): void {
    const { alarms } = this.kept;
    if (!alarms.some((alarm) => subjectOf(alarm.found) === subjectOf(found) && alarm.compared === compared))
      alarms.push({ foundAt: this.now, found, pair, compared });
  }

  /** Whether both can be true. If not, it raises the alarm. */
  agree(one: Opened, other: Opened, compared = false): boolean {
    const found = contradictionBetween(one.claims, other.claims);
    if (found) this.raise(found, [one.piece, other.piece], compared);
    return !found;
  }

  /** A step that fails gives undefined, so that one bad answer hides nothing that the others would show. */
  async step<Value>(work: () => Promise<Value>): Promise<Value | undefined> {
    if (this.interrupted) return undefined;
    try {
      return await work();
    } catch (error) {
      if (isRefusal(error, 'offline', 'signed_out')) this.interrupted = true;
      else if (isRefusal(error)) this.doubt('refused');
      else if (error instanceof RegisterError) this.doubt('unproved');
      else throw error;
      return undefined;
    }
  }
}
