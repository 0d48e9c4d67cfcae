import { randomText, type Random } from '#server/platform/random.ts';

/** No 0, 1, I, L or O. There are 31, a prime, so the check catches any one wrong character and any swap of two. */
const ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
const BODY_LENGTH = 9;

function withCheck(body: string): string {
  const weighted = body.split('').reduce((sum, each, index) => sum + (index + 1) * ALPHABET.indexOf(each), 0);
  return `CIM-${body.slice(0, 5)}-${body.slice(5)}${ALPHABET.charAt(weighted % ALPHABET.length)}`;
}

export function newTransferReference(random: Random): string {
  return withCheck(randomText(random, ALPHABET, BODY_LENGTH));
}

/** Reads one as a bank statement shows it, in any case and spacing. Undefined if it fails its check. */
export function readTransferReference(typed: string): string | undefined {
  const plain = typed.toUpperCase().replaceAll(/[\s\p{P}]/gu, '');
  const body = new RegExp(`^CIM([${ALPHABET}]{${BODY_LENGTH}}).$`).exec(plain)?.[1];
  const reference = body === undefined ? undefined : withCheck(body);
  return reference?.at(-1) === plain.at(-1) ? reference : undefined;
}
