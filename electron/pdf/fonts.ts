import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font } from 'fontkit';
import { withHarfBuzz } from './shaping.ts';

/** `file` is a path under `@expo-google-fonts`. */
function readFont(file: string): { bytes: Buffer; font: Font } {
  const bytes = readFileSync(createRequire(import.meta.url).resolve(`@expo-google-fonts/${file}.ttf`));
  return { bytes, font: create(bytes) as Font };
}

const garamond = (name: string): ReturnType<typeof readFont> =>
  readFont(`eb-garamond/${name}/EBGaramond_${name}`);

/** EB Garamond, which has Latin, Greek and Cyrillic. */
export const faces = {
  regular: garamond('400Regular'),
  italic: garamond('400Regular_Italic'),
  bold: garamond('600SemiBold'),
};
export type Face = keyof typeof faces;

/** A font for letters that Garamond lacks. */
export interface ScriptFont {
  /** The letters for which it is worth opening. */
  readonly letters: RegExp;
  /** Makes its letters look as large as Garamond's. */
  readonly scale: number;
  /** Reads the file at its first call. */
  readonly open: () => Font;
}

function family(folder: string, name: string, scale: number): (...scripts: string[]) => ScriptFont {
  let opened: Font | undefined;
  const open = (): Font => (opened ??= withHarfBuzz(readFont(`${folder}/400Regular/${name}_400Regular`)));
  return (...scripts) => ({
    letters: new RegExp(scripts.map((script) => `\\p{Script_Extensions=${script}}`).join('|'), 'u'),
    scale,
    open,
  });
}

const amiri = family('amiri', 'Amiri', 1);
const googleSans = family('google-sans', 'GoogleSans', 0.86);
const japanese = family('noto-sans-jp', 'NotoSansJP', 0.82);
const chinese = family('noto-sans-sc', 'NotoSansSC', 0.82);
const korean = family('noto-sans-kr', 'NotoSansKR', 0.82);
const myanmar = family('noto-sans-myanmar', 'NotoSansMyanmar', 0.8);
const tibetan = family('noto-serif-tibetan', 'NotoSerifTibetan', 0.8);

/** In order of preference. Scripts that are shaped differently have an entry each, so that no run mixes them. */
export const scriptFonts: readonly ScriptFont[] = [
  amiri('Arabic'),
  ...['Armenian', 'Ethiopic', 'Georgian', 'Hebrew', 'Khmer', 'Lao', 'Thai'].map((name) => googleSans(name)),
  ...['Devanagari', 'Bengali', 'Gujarati', 'Gurmukhi', 'Oriya'].map((name) => googleSans(name)),
  ...['Kannada', 'Malayalam', 'Sinhala', 'Tamil', 'Telugu'].map((name) => googleSans(name)),
  japanese('Han', 'Hiragana', 'Katakana'),
  chinese('Han', 'Bopomofo'),
  korean('Hangul', 'Han'),
  myanmar('Myanmar'),
  tibetan('Tibetan'),
  // Rare letters and symbols, then full-width ones.
  googleSans('Latin', 'Greek', 'Cyrillic', 'Common'),
  japanese('Latin', 'Common'),
];
