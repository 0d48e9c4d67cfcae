import type { Text } from '#shared/text.ts';

/** What the main process says itself, apart from failures. */
export const texts = {
  sessionEnded: {
    en: 'Your session has ended. Please log in again.',
    fr: 'Votre session a pris fin. Veuillez vous reconnecter.',
  },
  accountDeactivated: {
    en: 'Your account has been deactivated, so you have been logged out.',
    fr: 'Votre compte a été désactivé : votre session a pris fin.',
  },
  keychainUnavailable: {
    en: 'The system keychain could not be opened. Please log in again.',
    fr: 'Le trousseau du système n’a pas pu être ouvert. Veuillez vous reconnecter.',
  },
  otherMarketplace: {
    en: 'Another marketplace now answers at this address, so you have been logged out. Your books stay on this computer.',
    fr: 'Une autre place de marché répond désormais à cette adresse : votre session a pris fin. Vos comptes restent sur cet ordinateur.',
  },
  settingsDamaged: {
    en: 'Your settings file was damaged, so the default settings are in use. It was kept as {file}.',
    fr: 'Votre fichier de réglages était endommagé : les réglages par défaut s’appliquent. Il a été conservé sous le nom {file}.',
  },
  alertsDamaged: {
    en: 'The file of your alerts was damaged, and was kept as {file}. The marketplace still has those that you set on paintings.',
    fr: 'Le fichier de vos alertes était endommagé et a été conservé sous le nom {file}. La place de marché garde celles que vous avez créées sur des tableaux.',
  },
  booksDamaged: {
    en: 'The copy of your books on this computer was damaged and is being rebuilt from the marketplace. The damaged file was kept as {file}.',
    fr: 'La copie de vos comptes sur cet ordinateur était endommagée : elle est reconstruite depuis la place de marché. Le fichier endommagé a été conservé sous le nom {file}.',
  },
  booksDiverged: {
    en: 'The marketplace’s history no longer matches the copy on this computer, which is being rebuilt. The earlier copy was kept as {file}.',
    fr: 'L’historique de la place de marché ne correspond plus à la copie sur cet ordinateur, qui est reconstruite. L’ancienne copie a été conservée sous le nom {file}.',
  },
  booksOtherSecret: {
    en: 'The books on this computer open with an earlier password or passphrase. They were set aside whole, under “Backups and local copies” in Settings, and your history is being fetched again.',
    fr: 'Les comptes de cet ordinateur s’ouvrent avec un ancien mot de passe ou une ancienne phrase secrète. Ils ont été mis de côté en entier, sous «\u00a0Sauvegardes et copies locales\u00a0» dans les Réglages, et votre historique est de nouveau téléchargé.',
  },
  booksKeyLost: {
    en: 'The keychain did not give the key of the books on this computer. They were set aside whole, and will open if it does. Your history is being fetched again.',
    fr: 'Le trousseau n’a pas fourni la clé des comptes de cet ordinateur. Ils ont été mis de côté en entier et s’ouvriront s’il la fournit. Votre historique est de nouveau téléchargé.',
  },
  notEncrypted: {
    en: 'The books on this computer could not be encrypted, and stay closed until they are. Nothing was lost. Check that the disk has room, then start Cimaise again.',
    fr: 'Les comptes de cet ordinateur n’ont pas pu être chiffrés et restent fermés d’ici là. Rien n’est perdu. Vérifiez qu’il reste de la place sur le disque, puis relancez Cimaise.',
  },
  alertWhileLocked: {
    en: 'You have a new alert. Unlock Cimaise to read it.',
    fr: 'Vous avez une nouvelle alerte. Déverrouillez Cimaise pour la lire.',
  },
  alertNotShown: {
    en: 'New under the bell: {alert} {why}',
    fr: 'Nouveau sous la cloche\u00a0: {alert} {why}',
  },
  notificationRefusedByMac: {
    en: 'macOS refused the notification. It shows them only for a signed copy of Cimaise that is allowed in System Settings, under Notifications.',
    fr: 'macOS a refusé la notification. Il ne les affiche que pour une copie signée de Cimaise, autorisée dans Réglages Système, à la rubrique Notifications.',
  },
  notificationRefused: {
    en: 'Your system refused the notification. Check that its settings allow those of Cimaise.',
    fr: 'Votre système a refusé la notification. Vérifiez que ses réglages autorisent celles de Cimaise.',
  },
  notificationsAbsent: {
    en: 'It shows here because Cimaise found no notification service on this computer.',
    fr: 'L’alerte s’affiche ici, car Cimaise n’a trouvé aucun service de notification sur cet ordinateur.',
  },
  pageRestarted: {
    en: 'The window stopped unexpectedly and was reloaded. Anything that you had not yet sent must be entered again.',
    fr: 'La fenêtre s’est arrêtée de façon inattendue et a été rechargée. Ce que vous n’aviez pas encore envoyé est à ressaisir.',
  },
  booksRestarted: {
    en: 'The reading of your books stopped unexpectedly and was restarted. Nothing was lost.',
    fr: 'La lecture de vos comptes s’est arrêtée de façon inattendue et a été relancée. Rien n’est perdu.',
  },
  practiceRestarted: {
    en: 'The practice market stopped unexpectedly and was restarted. Nothing that it had confirmed was lost.',
    fr: 'Le marché d’entraînement s’est arrêté de façon inattendue et a été relancé. Rien de ce qu’il avait confirmé n’est perdu.',
  },
  pageKeepsStopping: {
    en: 'The window keeps stopping. Your books and orders are not affected.',
    fr: 'La fenêtre s’arrête sans cesse. Vos comptes et vos ordres ne sont pas touchés.',
  },
  tryAgain: { en: 'Try again', fr: 'Réessayer' },
  saveLogs: { en: 'Save logs for a bug report…', fr: 'Enregistrer les journaux pour signaler un problème…' },
  quit: { en: 'Quit', fr: 'Quitter' },
} as const satisfies Record<string, Text>;
