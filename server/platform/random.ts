import { randomInt } from 'node:crypto';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export interface Random {
  /** An integer from 0 up to, but not including, `bound`. */
  below(bound: number): number;
}

export const systemRandom: Random = { below: (bound) => randomInt(bound) };

/** Repeatable, and so never for secrets. */
export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return { below: (bound) => uniformInt(generator, 0, bound - 1) };
}

export function randomText(random: Random, alphabet: string, length: number): string {
  return Array.from({ length }, () => alphabet[random.below(alphabet.length)]).join('');
}

export function randomHex(random: Random, length: number): string {
  return randomText(random, '0123456789abcdef', length);
}

export function newId(random: Random): string {
  return randomHex(random, 24);
}

/** For what people read aloud and type, so without I, L, O or U. */
export const READABLE = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

export function newReference(random: Random, prefix: string): string {
  return `${prefix}-${randomText(random, READABLE, 12)}`;
}
