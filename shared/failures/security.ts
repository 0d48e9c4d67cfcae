export const securityFailures = {
  second_factor_required: {
    status: 403,
    en: 'This account also needs the code of its authenticator app, or a recovery code.',
    fr: 'Ce compte demande aussi le code de son application d’authentification, ou un code de secours.',
  },
  code_used: {
    status: 400,
    en: 'This code was already used. Wait for your app to show the next one.',
    fr: 'Ce code a déjà servi. Attendez que votre application affiche le suivant.',
  },
  recovery_code_wrong: {
    status: 400,
    en: 'This recovery code is wrong, or was already used.',
    fr: 'Ce code de secours est erroné ou a déjà servi.',
  },
  second_factor_exists: {
    status: 409,
    en: 'This account already has an authenticator app. Remove it before you set up another.',
    fr: 'Ce compte a déjà une application d’authentification. Retirez-la avant d’en configurer une autre.',
  },
  no_second_factor: {
    status: 409,
    en: 'This account has no authenticator app.',
    fr: 'Ce compte n’a pas d’application d’authentification.',
  },
  sign_in_too_old: {
    status: 403,
    en: 'To show that it is you, log out and in again, then set up the app within 15 minutes.',
    fr: 'Pour confirmer votre identité, déconnectez-vous puis reconnectez-vous, et configurez l’application dans les 15 minutes.',
  },
} as const;
