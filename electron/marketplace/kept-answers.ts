import { z } from 'zod';
import type { Route } from '#shared/contract/route.ts';
import { routes, type Data, type Input, type RouteName } from '#shared/contract/routes.ts';
import type { TerminalState } from '#shared/ipc/state.ts';
import { DiskCache } from '../storage/disk-cache.ts';
import { parseJson, sha256 } from '../storage/files.ts';

const MAX_CACHE_BYTES = 32 * 2 ** 20;

export interface Question<Name extends RouteName> {
  /** The marketplace and member that asked: nobody is shown another's answers. */
  readonly asker: string;
  readonly name: Name;
  readonly input: Input<Name>;
}

export function askerOf(who: Pick<TerminalState, 'origin' | 'marketplace' | 'member'>): string {
  return `${who.origin} ${who.marketplace?.id} ${who.member?._id}`;
}

function prefixOf(asker: string): string {
  return `${sha256(asker).slice(0, 16)}-`;
}

function fileOf({ asker, name, input }: Question<RouteName>): string {
  const fields = Object.entries(input).filter(([, value]) => value !== undefined);
  return `${prefixOf(asker)}${sha256(JSON.stringify([asker, name, fields.toSorted(([a], [b]) => a.localeCompare(b))]))}.json`;
}

/** Answers are stored in their wire form, so one that a later contract no longer accepts is simply absent. */
function schemaOf(name: RouteName): z.ZodType<{ keptAt: number; data: unknown }> {
  const route: Route = routes[name];
  return z.object({ keptAt: z.number(), data: route.data });
}

/** The last answer to each `read` route and input, for when the marketplace cannot be reached. */
export class KeptAnswers {
  readonly #cache: DiskCache;

  constructor(folder: string) {
    this.#cache = new DiskCache(folder, MAX_CACHE_BYTES);
  }

  async keep<Name extends RouteName>(question: Question<Name>, data: Data<Name>): Promise<void> {
    const wire = schemaOf(question.name).encode({ keptAt: Date.now(), data });
    await this.#cache.put(fileOf(question), Buffer.from(JSON.stringify(wire)));
  }

  forget(asker: string): Promise<void> {
    return this.#cache.remove(prefixOf(asker));
  }

  async find<Name extends RouteName>(
    question: Question<Name>,
  ): Promise<{ keptAt: number; data: Data<Name> } | undefined> {
    const kept = parseJson(schemaOf(question.name), await this.#cache.get(fileOf(question)));
    return kept && { keptAt: kept.keptAt, data: kept.data as Data<Name> };
  }
}
