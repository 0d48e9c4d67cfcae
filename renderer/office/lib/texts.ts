export const texts = {
  unreachable: {
    en: 'The server did not answer. Check your connection, then try again.',
    fr: 'Le serveur n’a pas répondu. Vérifiez votre connexion, puis réessayez.',
  },
  required: { en: 'Fill this in.', fr: 'Renseignez ce champ.' },
  notADay: { en: 'Write a real date, as DD/MM/YYYY.', fr: 'Écrivez une date réelle, au format JJ/MM/AAAA.' },
  tooLarge: { en: 'The limit is {megabytes} MB.', fr: 'La limite est de {megabytes}\u00a0Mo.' },
  unexpected: {
    en: 'Something went wrong. Reload the page, then try again.',
    fr: 'Une erreur est survenue. Rechargez la page, puis réessayez.',
  },
};
