import ASCIIFolder from 'fold-to-ascii';

export const languages = ['en', 'fr'] as const;
export type Language = (typeof languages)[number];

/** One text in every language. */
export type Text = Readonly<Record<Language, string>>;

/** Each language's name for itself. */
export const languageNames: Text = { en: 'English', fr: 'Français' };

export type TextParams = Readonly<Record<string, string | number | Text>>;

export function inEachLanguage(write: (language: Language) => string): Text {
  return { en: write('en'), fr: write('fr') };
}

/** Replaces each `{name}` in one pass, so a value that holds braces stays as it is. */
export function fill(text: Text, params: TextParams = {}): Text {
  return inEachLanguage((language) =>
    text[language].replaceAll(/\{(\w+)\}/g, (placeholder, name: string) => {
      const value = params[name] ?? placeholder;
      if (typeof value === 'number') return value.toLocaleString(language);
      return typeof value === 'string' ? value : value[language];
    }),
  );
}

/** Reads `fr`, `FR` and `fr-CA` as French; anything else is English. */
export function toLanguage(tag: string | null | undefined): Language {
  return /^\s*fr\b/i.test(tag?.replace('_', '-') ?? '') ? 'fr' : 'en';
}

/**
 * The form in which texts are compared and searched: no accents, case or repeated spaces. Latin letters, quotes and
 * dashes become ASCII, and other scripts stay. Import keys are stored in this form, so a change needs a migration.
 */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replaceAll(/\p{M}/gu, '')
    .replaceAll(/\P{ASCII}+/gu, (letters) => ASCIIFolder.foldMaintaining(letters))
    .toLowerCase()
    .replaceAll(/\s+/g, ' ')
    .trim();
}

/** A folded text's letters and digits, so that `cote divoire` finds `Côte d’Ivoire`. Members' search texts are stored in this form. */
export function lettersOf(text: string): string {
  return fold(text).replaceAll(/[^\p{L}\p{N}]/gu, '');
}

/** Gives a cause, written to follow a colon, its capital. */
export function asSentence(cause: Text): Text {
  return inEachLanguage((language) => cause[language].replace(/^\p{Ll}/u, (first) => first.toUpperCase()));
}

/** A language that is empty shows the other. */
export function eitherLanguage(en: string, fr: string): Text {
  return { en: en || fr, fr: fr || en };
}
