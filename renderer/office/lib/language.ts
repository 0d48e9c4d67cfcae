import i18next from 'i18next';
import { initReactI18next } from 'react-i18next';
import { fill, toLanguage, type Language, type Text, type TextParams } from '#shared/text.ts';
import { texts as common } from '../../components/texts.ts';
import { shownLanguage } from '../../lib/display.ts';
import { useLanguage } from '../../lib/terminal.ts';

export { useLanguage };

const KEPT_AS = 'cimaise-office-language';

function show(language: Language): void {
  document.documentElement.lang = language;
  shownLanguage.set(language);
}

/** The language last chosen in this browser, or else the browser's own. i18next serves the terminal's components. */
export async function startLanguage(): Promise<void> {
  show(toLanguage(localStorage.getItem(KEPT_AS) ?? navigator.language));
  await i18next.use(initReactI18next).init({
    lng: shownLanguage.get(),
    defaultNS: 'common',
    resources: { en: { common: common.en }, fr: { common: common.fr } },
    interpolation: { escapeValue: false },
  });
}

export function chooseLanguage(language: Language): void {
  localStorage.setItem(KEPT_AS, language);
  show(language);
  void i18next.changeLanguage(language);
}

/** Gives a text in the language on show, with each `{name}` filled in. */
export function useText(): (text: Text, params?: TextParams) => string {
  const language = useLanguage();
  return (text, params) => fill(text, params)[language];
}
