export const texts = {
  office: { en: 'Back office', fr: 'Administration' },
  practice: { en: 'Practice market', fr: 'Marché d’entraînement' },
  menu: { en: 'Main menu', fr: 'Menu principal' },
  skip: { en: 'Skip to the content', fr: 'Aller au contenu' },
  language: { en: 'Language', fr: 'Langue' },
  signOut: { en: 'Sign out', fr: 'Se déconnecter' },
  waiting: { en: '{count} waiting', fr: '{count} en attente' },
  notFound: { en: 'There is no such page', fr: 'Cette page n’existe pas' },
  notAllowed: { en: 'Your role does not open this page', fr: 'Votre rôle ne donne pas accès à cette page' },
  askAdministrator: {
    en: 'An administrator can change your role.',
    fr: 'Un administrateur peut modifier votre rôle.',
  },
  crashed: { en: 'This page could not be shown', fr: 'Cette page n’a pas pu s’afficher' },
  reload: { en: 'Reload', fr: 'Recharger' },

  signIn: { en: 'Sign in', fr: 'Se connecter' },
  signInLead: {
    en: 'For the staff of {marketplace}. Members use the Cimaise app.',
    fr: 'Réservé à l’équipe de {marketplace}. Les membres passent par l’application Cimaise.',
  },
  lapsed: {
    en: 'Your session has ended. Sign in again to carry on.',
    fr: 'Votre session a pris fin. Reconnectez-vous pour continuer.',
  },
  email: { en: 'E-mail address', fr: 'Adresse électronique' },
  password: { en: 'Password', fr: 'Mot de passe' },
  code: { en: 'Six-digit code', fr: 'Code à six chiffres' },
  codeHint: {
    en: 'From the authenticator app on your phone.',
    fr: 'Celui de l’application d’authentification de votre téléphone.',
  },
  lost: {
    en: 'Lost your password or your phone? Ask an administrator for a new invitation.',
    fr: 'Mot de passe ou téléphone perdu\u00a0? Demandez une nouvelle invitation à un administrateur.',
  },
  sampleStaff: { en: 'Try it as one of the sample staff', fr: 'Essayez avec l’équipe fictive' },
  sampleHint: {
    en: 'This is a practice market: its people and its money are invented.',
    fr: 'Ceci est un marché d’entraînement\u00a0: les personnes et l’argent y sont inventés.',
  },

  welcome: { en: 'Welcome, {name}', fr: 'Bienvenue, {name}' },
  invited: {
    en: 'You will sign in as {email}. Your role: {role}.',
    fr: 'Vous vous connecterez avec {email}. Votre rôle\u00a0: {role}.',
  },
  choosePassword: { en: '1. Choose a password', fr: '1. Choisissez un mot de passe' },
  passwordHint: { en: 'At least {count} characters.', fr: 'Au moins {count} caractères.' },
  repeatPassword: { en: 'The same password again', fr: 'Confirmez le mot de passe' },
  passwordsDiffer: { en: 'The two passwords differ.', fr: 'Les deux mots de passe sont différents.' },
  scan: { en: '2. Scan this with your phone', fr: '2. Scannez ceci avec votre téléphone' },
  scanHint: {
    en: 'Use an authenticator app, such as Google Authenticator, Microsoft Authenticator or Aegis. Scan again if you reload this page. If you cannot scan, type this key into it:',
    fr: 'Utilisez une application d’authentification, comme Google Authenticator, Microsoft Authenticator ou Aegis. Scannez de nouveau si vous rechargez la page. À défaut de scanner, saisissez-y cette clé\u00a0:',
  },
  qrCode: {
    en: 'QR code for your authenticator app',
    fr: 'Code QR pour votre application d’authentification',
  },
  typeCode: { en: '3. Type the code that it shows', fr: '3. Saisissez le code affiché' },
  finish: { en: 'Create my account', fr: 'Créer mon compte' },
  badInvitation: { en: 'This invitation cannot be opened', fr: 'Cette invitation ne peut pas être ouverte' },
};

export const sections = {
  today: { en: 'Today', fr: 'Aujourd’hui' },
  money: { en: 'Money', fr: 'Argent' },
  market: { en: 'Market', fr: 'Marché' },
  house: { en: 'The house', fr: 'La maison' },
};
