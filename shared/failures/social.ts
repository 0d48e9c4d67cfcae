export const socialFailures = {
  social_unavailable: {
    status: 409,
    en: 'This marketplace does not offer this way to sign in.',
    fr: 'Cette place de marché ne propose pas ce mode de connexion.',
  },
  social_other_credential: {
    status: 409,
    en: 'An account already exists with the same email address.',
    fr: 'Un compte existe déjà avec la même adresse e-mail.',
  },
  social_token_expired: { status: 401, en: 'Token expired.', fr: 'Le jeton a expiré.' },
  social_failed: {
    status: 401,
    en: 'Something went wrong. Please try again later.',
    fr: 'Une erreur s’est produite. Veuillez réessayer plus tard.',
  },
  social_unreachable: {
    status: 502,
    en: 'The sign-in provider could not be reached. Please try again later.',
    fr: 'Le fournisseur de connexion est injoignable. Veuillez réessayer plus tard.',
  },
  social_no_email: {
    status: 422,
    en: 'The provider gave no e-mail address for this account. Please register with your address instead.',
    fr: 'Le fournisseur n’a transmis aucune adresse e-mail pour ce compte. Inscrivez-vous plutôt avec votre adresse.',
  },
  social_timed_out: {
    status: 408,
    en: 'The sign-in was not finished in time. Please try again.',
    fr: 'La connexion n’a pas été terminée à temps. Veuillez réessayer.',
  },
  social_no_browser: {
    status: 500,
    en: 'Your browser could not be opened. Check that this computer has a default browser.',
    fr: 'Votre navigateur n’a pas pu être ouvert. Vérifiez que cet ordinateur a un navigateur par défaut.',
  },
  profile_incomplete: {
    status: 403,
    en: 'Please complete your profile before your first order.',
    fr: 'Veuillez compléter votre profil avant votre premier ordre.',
  },
} as const;
