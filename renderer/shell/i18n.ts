import i18next, { type ResourceLanguage } from 'i18next';
import { initReactI18next } from 'react-i18next';
import type { Language } from '#shared/text.ts';
import { texts as common } from '../components/texts.ts';
import { featureTexts } from '../features/index.ts';
import { terminalState, watchTerminal } from '../lib/terminal.ts';
import { texts as shell } from './texts.ts';

const namespaces = { common, shell, ...featureTexts };

declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'common';
    resources: { [Name in keyof typeof namespaces]: (typeof namespaces)[Name]['en'] };
  }
}

function resourcesIn(language: Language): ResourceLanguage {
  return Object.fromEntries(Object.entries(namespaces).map(([name, texts]) => [name, texts[language]]));
}

/** The language is a preference that the main process holds; i18next follows it. */
export async function startI18n(): Promise<void> {
  i18next.on('languageChanged', (language) => (document.documentElement.lang = language));
  await i18next.use(initReactI18next).init({
    lng: terminalState().preferences.language,
    fallbackLng: 'en',
    defaultNS: 'common',
    resources: { en: resourcesIn('en'), fr: resourcesIn('fr') },
    saveMissing: true,
    missingKeyHandler: (_languages, namespace, key) => console.error(`No text for ${namespace}:${key}`),
    // React escapes what it renders.
    interpolation: { escapeValue: false },
  });
  watchTerminal(
    (state) => state.preferences.language,
    (language) => void i18next.changeLanguage(language),
  );
}
