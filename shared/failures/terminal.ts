/** Failures that arise in the terminal. They never cross HTTP, so their status is 0. */
export const terminalFailures = {
  offline: {
    status: 0,
    en: 'The marketplace cannot be reached. Check your connection and try again.',
    fr: 'La place de marché est injoignable. Vérifiez votre connexion et réessayez.',
  },
  outcome_unknown: {
    status: 0,
    en: 'The connection dropped before the marketplace answered. We are finding out whether it went through.',
    fr: 'La connexion a été coupée avant la réponse de la place de marché. Nous vérifions si l’opération a abouti.',
  },
  signed_out: { status: 0, en: 'Please log in first.', fr: 'Veuillez d’abord vous connecter.' },
  bad_answer: {
    status: 0,
    en: 'The marketplace gave an answer that this terminal cannot read.',
    fr: 'La place de marché a donné une réponse que ce terminal ne sait pas lire.',
  },
  unexpected: {
    status: 0,
    en: 'Something went wrong. Please try again later.',
    fr: 'Une erreur est survenue. Veuillez réessayer plus tard.',
  },
} as const;
