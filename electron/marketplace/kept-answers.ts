import { z } from 'zod';
import type { Input, RouteName } from '#shared/contract/routes.ts';
import type { TerminalState } from '#shared/ipc/state.ts';
import { DiskCache } from '../storage/disk-cache.ts';
import { parseJson, sha256 } from '../storage/files.ts';
import type { Vault } from '../vault/vault.ts';
import { answerSchema, type Reply } from './http.ts';

const MAX_CACHE_BYTES = 32 * 2 ** 20;

export interface Question {
  /** The marketplace and member that asked: nobody is shown another's answers. */
  readonly asker: string;
  readonly name: RouteName;
  readonly input: Input<RouteName>;
}

interface Kept {
  readonly keptAt: number;
  readonly data: unknown;
  readonly leftOut?: number | undefined;
}

export function askerOf(who: Pick<TerminalState, 'origin' | 'marketplace' | 'member'>): string {
  return `${who.origin} ${who.marketplace?.id} ${who.member?._id}`;
}

export function prefixOf(asker: string): string {
  return `${sha256(asker).slice(0, 16)}-`;
}

function fileOf({ asker, name, input }: Question): string {
  const fields = Object.entries(input).filter(([, value]) => value !== undefined);
  return `${prefixOf(asker)}${sha256(JSON.stringify([asker, name, fields.toSorted(([a], [b]) => a.localeCompare(b))]))}.json`;
}

/** Answers are stored in their wire form, so one that a later contract no longer accepts is simply absent. */
function schemaOf(name: RouteName): z.ZodType<Kept> {
  return z.object({ keptAt: z.number(), data: answerSchema(name), leftOut: z.number().optional() });
}

/** The last answer to each `read` route and input, for when the marketplace cannot be reached. */
export class KeptAnswers {
  readonly #cache: DiskCache;
  readonly #vault: Vault | undefined;

  constructor(folder: string, vault?: Vault) {
    this.#cache = new DiskCache(folder, MAX_CACHE_BYTES, vault);
    this.#vault = vault;
  }

  async keep(question: Question, reply: Omit<Reply<RouteName>, 'message'>): Promise<void> {
    const wire = schemaOf(question.name).encode({ ...reply, keptAt: Date.now() });
    await this.#cache.put(this.#nameOf(question), Buffer.from(JSON.stringify(wire)));
  }

  async find(question: Question): Promise<Kept | undefined> {
    // Release 0.1.0 stored answers under their plain names.
    const kept = (await this.#cache.get(this.#nameOf(question))) ?? (await this.#cache.get(fileOf(question)));
    return parseJson(schemaOf(question.name), kept);
  }

  /** Anybody could work a plain name out for each painting, and so learn which ones a member asks about. */
  #nameOf(question: Question): string {
    return this.#vault?.disguise(fileOf(question)) ?? fileOf(question);
  }
}
