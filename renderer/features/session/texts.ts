import { defineTexts } from '#renderer/lib/feature.ts';

export const texts = defineTexts({
  en: {
    logIn: 'Log in',
    welcome: 'Welcome back',
    lead: 'Log in to buy parts and follow your collection.',
    email: 'E-mail',
    password: 'Password',
    remember: 'Remember me',
    forgot: 'Forgot password?',
    noAccount: 'New to Cimaise?',
    register: 'Create an account',
    connexion: 'Log in or register',
    connexionLead: 'An account lets you buy parts of paintings and follow your collection.',
    or: 'or',
    sample: 'Continue as the sample collector',
    sampleNote: 'A practice account that already has a collection and funds.',
    logOut: {
      title: 'Keep your books on this computer?',
      ifKept: {
        password:
          'If you keep the copy, it stays encrypted. Your password opens it, even without the marketplace.',
        passphrase:
          'If you keep the copy, it stays encrypted. A passphrase of your choice opens it, even without the marketplace.',
        nothing: 'If you keep the copy, anybody at this computer can open it, since it has no passphrase.',
      },
      ifRemoved:
        'Removing it deletes your books, earlier copies included, your alerts and your watchlist from this computer. Your account and your backups are not affected.',
      keep: 'Keep the copy and log out',
      remove: 'Remove the copy and log out',
      cancel: 'Cancel',
    },
  },
  fr: {
    logIn: 'Se connecter',
    welcome: 'Bienvenue',
    lead: 'Connectez-vous pour acheter des parts et suivre votre collection.',
    email: 'E-mail',
    password: 'Mot de passe',
    remember: 'Se souvenir de moi',
    forgot: 'Mot de passe oublié\u00a0?',
    noAccount: 'Vous découvrez Cimaise\u00a0?',
    register: 'Créer un compte',
    connexion: 'Connexion ou inscription',
    connexionLead: 'Un compte permet d’acheter des parts de tableaux et de suivre votre collection.',
    or: 'ou',
    sample: 'Continuer avec le collectionneur fictif',
    sampleNote: 'Un compte d’entraînement qui a déjà une collection et des fonds.',
    logOut: {
      title: 'Garder vos comptes sur cet ordinateur\u00a0?',
      ifKept: {
        password:
          'Si vous gardez la copie, elle reste chiffrée. Votre mot de passe l’ouvre, même sans la place de marché.',
        passphrase:
          'Si vous gardez la copie, elle reste chiffrée. Une phrase secrète de votre choix l’ouvre, même sans la place de marché.',
        nothing:
          'Si vous gardez la copie, toute personne devant cet ordinateur peut l’ouvrir, car elle n’a pas de phrase secrète.',
      },
      ifRemoved:
        'La supprimer efface de cet ordinateur vos comptes, anciennes copies comprises, vos alertes et votre liste de suivi. Votre compte client et vos sauvegardes restent intacts.',
      keep: 'Garder la copie et se déconnecter',
      remove: 'Supprimer la copie et se déconnecter',
      cancel: 'Annuler',
    },
  },
});
