export const texts = {
  title: { en: 'What is waiting', fr: 'À traiter' },
  lead: {
    en: 'Hello, {name}. Here is what needs a person.',
    fr: 'Bonjour {name}. Voici ce qui attend une intervention.',
  },
  open: { en: 'Open', fr: 'Ouvrir' },
  nothing: { en: 'Nothing is waiting', fr: 'Rien n’est en attente' },
  nothingHint: {
    en: 'This page checks again every minute.',
    fr: 'Cette page se met à jour toutes les minutes.',
  },
  clear: { en: 'Up to date', fr: 'À jour' },
};
