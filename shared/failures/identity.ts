export const identityFailures = {
  identity_required: {
    status: 403,
    en: 'Past {threshold} paid in or withdrawn over twelve months, your identity must be verified before you buy or withdraw. Your money stays yours.',
    fr: 'Au-delà de {threshold} versés ou retirés sur douze mois, votre identité doit être vérifiée avant tout achat ou retrait. Votre argent reste à vous.',
  },
  identity_in_person: {
    status: 409,
    en: 'This marketplace checks identity in person only. Contact its staff.',
    fr: 'Cette place de marché ne vérifie l’identité qu’en personne. Contactez son équipe.',
  },
  identity_unavailable: {
    status: 502,
    en: 'The identity check could not be opened. Try again later, or ask the staff for a check in person.',
    fr: 'La vérification d’identité n’a pas pu s’ouvrir. Réessayez plus tard, ou demandez à l’équipe une vérification en personne.',
  },
} as const;
