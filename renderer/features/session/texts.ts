import { defineTexts } from '#renderer/lib/feature.ts';

export const texts = defineTexts({
  en: {
    logIn: 'Log in',
    welcome: 'Welcome back',
    lead: 'Log in to buy parts and follow your collection.',
    email: 'E-mail',
    password: 'Password',
    or: 'or',
    sample: 'Continue as the sample collector',
    sampleNote: 'A practice account that already has a collection and funds.',
  },
  fr: {
    logIn: 'Se connecter',
    welcome: 'Bienvenue',
    lead: 'Connectez-vous pour acheter des parts et suivre votre collection.',
    email: 'E-mail',
    password: 'Mot de passe',
    or: 'ou',
    sample: 'Continuer avec le collectionneur fictif',
    sampleNote: 'Un compte d’entraînement qui a déjà une collection et des fonds.',
  },
});
