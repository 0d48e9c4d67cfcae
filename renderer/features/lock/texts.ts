import { defineTexts } from '#renderer/lib/feature.ts';

export const texts = defineTexts({
  en: {
    password: 'Password',
    passphrase: 'Passphrase',
    again: 'Passphrase, again',
    current: 'Current passphrase',
    rule: 'At least {{length}} characters. Nobody can recover it for you.',
    differs: 'The two passphrases differ.',
    unlock: 'Unlock',
    locked: {
      title: 'Cimaise is locked',
      lead: 'Your orders stand, and your books keep up to date.',
      giveUp: 'Forgotten it? Log in again',
    },
    signingIn: {
      title: 'Open your books',
      lead: 'You are logged in, and your books on this computer are encrypted. If you cannot open them, they are set aside and your history is fetched again.',
      giveUp: 'Set them aside and continue',
    },
    choosing: {
      title: 'Choose a passphrase',
      lead: 'This computer has no keychain that Cimaise can use, so only a passphrase can protect your books on it.',
      giveUp: 'Cancel and log out',
    },
    noSecret: 'No passphrase protects these books, so anybody can unlock them. Choose one in Settings.',
    unprotected:
      'Your books have no passphrase. Anybody at this computer can open them, and they would be lost with its keychain.',
    choose: 'Choose a passphrase',
    change: 'Change the passphrase',
    purpose:
      'It unlocks Cimaise and opens your books on this computer, even if the marketplace is gone. If your account has a password, you can use that.',
    save: 'Save the passphrase',
    saved: 'Your passphrase now protects your books.',
    title: 'Lock',
    now: 'Lock now',
    idle: 'Lock when unused',
    after: 'After {{count}} minutes',
    after_one: 'After {{count}} minute',
    never: 'Never',
    idleHint: 'Cimaise also locks when the computer locks or goes to sleep.',
    practiceHint: 'The practice market never locks by itself.',
  },
  fr: {
    password: 'Mot de passe',
    passphrase: 'Phrase secrète',
    again: 'Confirmation de la phrase secrète',
    current: 'Phrase secrète actuelle',
    rule: 'Au moins {{length}} caractères. Personne ne pourra la retrouver pour vous.',
    differs: 'Les deux phrases secrètes diffèrent.',
    unlock: 'Déverrouiller',
    locked: {
      title: 'Cimaise est verrouillé',
      lead: 'Vos ordres restent actifs et vos comptes à jour.',
      giveUp: 'Un oubli\u00a0? Reconnectez-vous',
    },
    signingIn: {
      title: 'Ouvrez vos comptes',
      lead: 'La connexion a réussi, et vos comptes sur cet ordinateur sont chiffrés. Si vous ne pouvez pas les ouvrir, ils sont mis de côté et votre historique est de nouveau téléchargé.',
      giveUp: 'Les mettre de côté et continuer',
    },
    choosing: {
      title: 'Choisissez une phrase secrète',
      lead: 'Cet ordinateur n’a pas de trousseau que Cimaise puisse utiliser\u00a0: seule une phrase secrète peut y protéger vos comptes.',
      giveUp: 'Annuler et se déconnecter',
    },
    noSecret:
      'Aucune phrase secrète ne protège ces comptes\u00a0: tout le monde peut les déverrouiller. Choisissez-en une dans les Réglages.',
    unprotected:
      'Vos comptes n’ont pas de phrase secrète. Toute personne devant cet ordinateur peut les ouvrir, et ils seraient perdus avec son trousseau.',
    choose: 'Choisir une phrase secrète',
    change: 'Changer la phrase secrète',
    purpose:
      'Elle déverrouille Cimaise et ouvre vos comptes sur cet ordinateur, même si la place de marché disparaît. Si vous avez un mot de passe, vous pouvez le reprendre.',
    save: 'Enregistrer la phrase secrète',
    saved: 'Votre phrase secrète protège désormais vos comptes.',
    title: 'Verrouillage',
    now: 'Verrouiller maintenant',
    idle: 'En cas d’inactivité',
    after: 'Après {{count}} minutes',
    after_one: 'Après {{count}} minute',
    never: 'Jamais',
    idleHint: 'Cimaise se verrouille aussi quand l’ordinateur se verrouille ou se met en veille.',
    practiceHint: 'Le marché d’entraînement ne se verrouille jamais de lui-même.',
  },
});
