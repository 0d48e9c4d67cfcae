export const texts = {
  unreachable: {
    en: 'The server did not answer. Check your connection, then try again.',
    fr: 'Le serveur n’a pas répondu. Vérifiez votre connexion, puis réessayez.',
  },
  unexpected: {
    en: 'Something went wrong. Reload the page, then try again.',
    fr: 'Une erreur est survenue. Rechargez la page, puis réessayez.',
  },
};
