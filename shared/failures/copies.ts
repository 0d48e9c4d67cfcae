/** Local copies and their backups. They never cross HTTP, so their status is 0. */
export const copyFailures = {
  copy_read_only: {
    status: 0,
    en: 'This needs the marketplace. Close the read-only copy first.',
    fr: 'Cette action nécessite la place de marché. Fermez d’abord la copie en lecture seule.',
  },
  copy_missing: {
    status: 0,
    en: 'This copy is no longer on this computer, or is in use.',
    fr: 'Cette copie n’est plus sur cet ordinateur, ou elle est en cours d’utilisation.',
  },
  copy_damaged: {
    status: 0,
    en: 'This copy of the books is damaged and cannot be read. It was left as it is.',
    fr: 'Cette copie des comptes est endommagée et illisible. Elle a été laissée telle quelle.',
  },
  copy_key_lost: {
    status: 0,
    en: 'This copy opens only with a key in this computer’s keychain, which is locked or no longer has it. The copy was left as it is.',
    fr: 'Cette copie ne s’ouvre qu’avec une clé du trousseau de cet ordinateur, qui est verrouillé ou ne la contient plus. La copie a été laissée telle quelle.',
  },
  locked: { status: 0, en: 'Cimaise is locked.', fr: 'Cimaise est verrouillé.' },
  books_wrong_password: {
    status: 0,
    en: 'This password does not open these books. If you have changed it elsewhere, use the one that you last used on this computer.',
    fr: 'Ce mot de passe n’ouvre pas ces comptes. Si vous l’avez changé ailleurs, saisissez le dernier utilisé sur cet ordinateur.',
  },
  books_wrong_passphrase: {
    status: 0,
    en: 'This passphrase does not open these books.',
    fr: 'Cette phrase secrète n’ouvre pas ces comptes.',
  },
  backup_encrypted: {
    status: 0,
    en: 'Enter the passphrase that was chosen when “{file}” was saved.',
    fr: 'Saisissez la phrase secrète choisie à l’enregistrement de «\u00a0{file}\u00a0».',
  },
  copy_not_removed: {
    status: 0,
    en: 'Some of the copy could not be removed. Close the programs that use “{folder}”, or delete that folder yourself.',
    fr: 'Une partie de la copie n’a pas pu être supprimée. Fermez les programmes qui utilisent «\u00a0{folder}\u00a0» ou supprimez ce dossier vous-même.',
  },
  books_not_synced: {
    status: 0,
    en: 'Your books are still being fetched from the marketplace. Try again once they have synced.',
    fr: 'Vos comptes sont en cours de téléchargement depuis la place de marché. Réessayez après la synchronisation.',
  },
  backup_unreadable: {
    status: 0,
    en: '“{file}” could not be opened. Check that it is still there and that you may read it.',
    fr: 'Impossible d’ouvrir «\u00a0{file}\u00a0». Vérifiez qu’il existe toujours et que vous avez le droit de le lire.',
  },
  not_a_backup: {
    status: 0,
    en: '“{file}” is not a Cimaise backup. Nothing was changed.',
    fr: '«\u00a0{file}\u00a0» n’est pas une sauvegarde Cimaise. Rien n’a été modifié.',
  },
  backup_truncated: {
    status: 0,
    en: '“{file}” is incomplete: its end is missing, as after an interrupted copy. Nothing was changed.',
    fr: '«\u00a0{file}\u00a0» est incomplet\u00a0: il en manque la fin, comme après une copie interrompue. Rien n’a été modifié.',
  },
  backup_damaged: {
    status: 0,
    en: '“{file}” is damaged: it has been changed or cut short since it was saved. Nothing was changed on this computer.',
    fr: '«\u00a0{file}\u00a0» est endommagé\u00a0: il a été modifié ou tronqué depuis son enregistrement. Rien n’a été modifié sur cet ordinateur.',
  },
  backup_newer: {
    status: 0,
    en: '“{file}” was saved by a newer version of Cimaise. Update Cimaise to restore it.',
    fr: '«\u00a0{file}\u00a0» a été enregistré par une version plus récente de Cimaise. Mettez Cimaise à jour pour le restaurer.',
  },
} as const;
