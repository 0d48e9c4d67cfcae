export const accountFailures = {
  token_expired: { status: 401, en: 'Jwt Token Expired', fr: 'Le jeton d’accès a expiré' },
  token_invalid: { status: 401, en: 'Invalid Token', fr: 'Jeton non valide' },
  token_unknown: { status: 401, en: 'Token does not exist', fr: 'Le jeton n’existe pas' },
  account_deactivated: { status: 401, en: 'Account Deactivated', fr: 'Compte désactivé' },
  account_frozen: {
    status: 403,
    en: 'Your account is frozen: you can read it, but not trade, withdraw or change your details. Contact the marketplace.',
    fr: 'Votre compte est gelé\u00a0: vous pouvez le consulter, mais ni passer d’ordre, ni retirer, ni modifier vos coordonnées. Contactez la place de marché.',
  },
  wrong_credentials: {
    status: 401,
    en: 'The e-mail address or the password is incorrect.',
    fr: 'L’adresse e-mail ou le mot de passe est incorrect.',
  },
  wrong_password: { status: 403, en: 'The password is incorrect.', fr: 'Le mot de passe est incorrect.' },
  no_password: {
    status: 403,
    en: 'This account has no password yet. Set one with a reset link, then try again.',
    fr: 'Ce compte n’a pas encore de mot de passe. Définissez-en un avec un lien de réinitialisation, puis réessayez.',
  },
  temporary_password_spent: {
    status: 401,
    en: 'This one-time password was already used. Use “Forgot password” to choose your own.',
    fr: 'Ce mot de passe à usage unique a déjà servi. Utilisez «\u00a0Mot de passe oublié\u00a0» pour choisir le vôtre.',
  },
  password_change_required: {
    status: 403,
    en: 'Please replace your one-time password first.',
    fr: 'Veuillez d’abord remplacer votre mot de passe à usage unique.',
  },
  email_taken: {
    status: 409,
    en: 'This e-mail address already has an account. Log in, or use another address.',
    fr: 'Cette adresse e-mail existe déjà. Connectez-vous ou utilisez-en une autre.',
  },
  email_unverified: {
    status: 403,
    en: 'Please verify your e-mail address first.',
    fr: 'Veuillez d’abord vérifier votre adresse e-mail.',
  },
  email_already_verified: {
    status: 409,
    en: 'Your e-mail address is already verified.',
    fr: 'Votre adresse e-mail est déjà vérifiée.',
  },
  phone_unverified: {
    status: 403,
    en: 'Verify your phone number first: the code is sent to it.',
    fr: 'Vérifiez d’abord votre numéro de téléphone\u00a0: le code y est envoyé.',
  },
  phone_unchanged: {
    status: 409,
    en: 'This is already your phone number.',
    fr: 'Ce numéro de téléphone est déjà le vôtre',
  },
  phone_already_verified: {
    status: 409,
    en: 'This account already has a verified phone number.',
    fr: 'Ce compte a déjà un numéro de téléphone vérifié.',
  },
  email_unavailable: {
    status: 409,
    en: 'This marketplace cannot send e-mail yet, so it cannot send you a code.',
    fr: 'Cette place de marché ne peut pas encore envoyer d’e-mail, ni donc de code.',
  },
  sms_unavailable: {
    status: 409,
    en: 'This marketplace cannot send SMS yet, so it cannot send you a code.',
    fr: 'Cette place de marché ne peut pas encore envoyer de SMS, ni donc de code.',
  },
  code_wrong: {
    status: 400,
    en: 'This is not the code that we sent.',
    fr: 'Ce n’est pas le code que nous avons envoyé.',
  },
  code_expired: {
    status: 410,
    en: 'This code has expired or was already used. Ask for a new one.',
    fr: 'Ce code a expiré ou a déjà servi. Demandez-en un nouveau.',
  },
  code_exhausted: {
    status: 429,
    en: 'Too many wrong codes. Ask for a new one.',
    fr: 'Trop de codes erronés. Demandez-en un nouveau.',
  },
} as const;
