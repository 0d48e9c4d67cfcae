import { fold } from '#shared/text.ts';

export interface Named {
  readonly first_name: string;
  readonly last_name: string;
}

/** What a bank adds to a person's name. A lone M is left, since it may be an initial. */
const COURTESIES = new Set(
  'mr mrs ms miss dr prof mme mlle monsieur madame herr frau or and ou et und oder'.split(' '),
);
const COMPANY_WORDS = new Set(
  'sa sas sasu sarl eurl sci snc ltd limited llc llp plc inc corp co company gmbh ag kg bv nv srl spa sl oy ab holding holdings trust group groupe gallery galerie foundation fondation'.split(
    ' ',
  ),
);
/** Middle names, or a spouse's on a joint account. */
const MAX_OTHER_WORDS = 3;

/** Banks and passports write Müller as MULLER or MUELLER, so both come to the same word. */
function wordsOf(name: string): string[] {
  const plain = fold(name)
    .replaceAll("'", '')
    .replaceAll(/(?<=\b\p{L})\.(?=\p{L}\b)/gu, '')
    .replaceAll(/(?<=[aou])e/g, '');
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

export function fullName({ first_name, last_name }: Named): string {
  return `${first_name} ${last_name}`;
}

/**
 * Whether a name written by a bank or on a document is this person's: their whole surname and one first name or its
 * initial, in any order, case and accents, and nothing that makes it a company's.
 */
export function isNameOf(person: Named, written: string): boolean {
  const [given, family, words] = [wordsOf(person.first_name), wordsOf(person.last_name), wordsOf(written)];
  if (words.length === 0) return false;
  // Some scripts leave no space between the names, and some banks drop a hyphen.
  const joined = words.join('');
  if (joined === [...given, ...family].join('') || joined === [...family, ...given].join('')) return true;
  if (!family.every((word) => words.includes(word))) return false;
  const rest = words.filter((word, at) => !family.includes(word) || words.indexOf(word) < at);
  const firstLetters = given.map((name) => name.charAt(0));
  const initials = [...firstLetters, firstLetters.join('')];
  const known = new Set([...given, ...initials, ...COURTESIES]);
  const others = rest.filter((word) => !known.has(word) && word.length > 1);
  // In "M Paul Dupont" the M is a title, and not the initial of Marie Dupont.
  const hasInitial = others.length === 0 && rest.some((word) => initials.includes(word));
  return (
    (rest.some((word) => given.includes(word)) || hasInitial) &&
    others.length <= MAX_OTHER_WORDS &&
    !others.some((word) => COMPANY_WORDS.has(word))
  );
}
