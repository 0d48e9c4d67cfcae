import type { Font } from 'fontkit';
import { faces, type Face, type ScriptFont } from './fonts.ts';

/** What stands for a run of characters that the fonts lack. */
export const GAP = '[…]';

/** Invisible, except that joiners and variation selectors choose a letter's form. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const FORMLESS = /(?!\p{Join_Control}|\p{Variation_Selector})\p{Default_Ignorable_Code_Point}/gu;

const onOneLine = (text: string, dropped: RegExp): string =>
  text
    .normalize('NFC')
    .replaceAll(dropped, '')
    .replaceAll(/[\u00a0\u202f]/g, '\u00a0')
    .replaceAll(/[^\S\u00a0]+/g, ' ');

/** The text on one line, with a mark in place of the letters that the font lacks. */
export function printable(text: string, font: Font): { printed: string; whole: boolean } {
  const marked = onOneLine(text, INVISIBLE).replaceAll(/./gsu, (letter) =>
    font.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0) ? letter : '\uffff',
  );
  return { printed: marked.replaceAll(/\uffff+/g, GAP), whole: !marked.includes('\uffff') };
}

/** A character with its accents and vowel signs. Without a `script`, it is set in Garamond. */
export interface Letter {
  readonly text: string;
  readonly script?: ScriptFont | undefined;
}

const graphemes = new Intl.Segmenter('en');

/** Gives each letter its font. Only the fonts of the scripts that occur are opened. */
export function spell(
  text: string,
  face: Face,
  scripts: readonly ScriptFont[],
): { letters: Letter[]; whole: boolean } {
  const written = Array.from(graphemes.segment(onOneLine(text, FORMLESS)), ({ segment }) => segment);
  const lacking = [...new Set(written)].filter((letter) => !printable(letter, faces[face].font).whole);
  const has = (script: ScriptFont, letter: string): boolean => printable(letter, script.open()).whole;
  // A Chinese name takes all its characters from one font, even those that the Japanese one has too.
  const hasAll = (script: ScriptFont): boolean =>
    lacking.every((letter) => !script.letters.test(letter) || has(script, letter));
  const fontOf = new Map(
    lacking.map((letter) => {
      const suited = scripts.filter((script) => script.letters.test(letter));
      return [letter, suited.find(hasAll) ?? suited.find((script) => has(script, letter))];
    }),
  );

  const letters: Letter[] = [];
  for (const letter of written) {
    const script = letter === ' ' ? letters.at(-1)?.script : fontOf.get(letter);
    const printed = script ? letter : printable(letter, faces[face].font).printed;
    if (printed !== GAP || letters.at(-1)?.text !== GAP) letters.push({ text: printed, script });
  }
  return { letters, whole: [...fontOf.values()].every((script) => script !== undefined) };
}
