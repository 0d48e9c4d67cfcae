import type { Language, Text } from '#shared/text.ts';

const pages = {
  answered: {
    title: { en: 'You can return to Cimaise', fr: 'Vous pouvez revenir à Cimaise' },
    body: {
      en: 'The sign-in carries on in the application. You can close this tab.',
      fr: 'La connexion se poursuit dans l’application. Vous pouvez fermer cet onglet.',
    },
  },
  refused: {
    title: { en: 'You were not signed in', fr: 'La connexion n’a pas eu lieu' },
    body: {
      en: 'You can close this tab and return to Cimaise.',
      fr: 'Vous pouvez fermer cet onglet et revenir à Cimaise.',
    },
  },
  stray: {
    title: { en: 'This is not the sign-in under way', fr: 'Ce n’est pas la connexion en cours' },
    body: {
      en: 'Close this tab, and use the one that Cimaise opened last.',
      fr: 'Fermez cet onglet et utilisez le dernier que Cimaise a ouvert.',
    },
  },
} as const satisfies Record<string, { title: Text; body: Text }>;

export type ClosingPage = keyof typeof pages;

/** It holds nothing from the request, and loads nothing. */
export function closingPage(page: ClosingPage, language: Language): string {
  const { title, body } = pages[page];
  return `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Cimaise</title>
<style>
  :root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
  body { display: grid; place-content: center; min-height: 90vh; margin: 0 24px; text-align: center }
  h1 { margin: 0; font: 28px/1.3 Georgia, serif }
  p { opacity: 0.75 }
</style>
<main><h1>${title[language]}</h1><p>${body[language]}</p></main>
</html>`;
}
