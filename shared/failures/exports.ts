/** They arise in the terminal, so their status is 0. */
export const exportFailures = {
  export_running: {
    status: 0,
    en: 'Another export is under way. Wait for it to finish, or cancel it.',
    fr: 'Un autre export est en cours. Attendez qu’il se termine ou annulez-le.',
  },
  export_forbidden: {
    status: 0,
    en: '“{file}” was not saved: you are not allowed to write in that folder. Choose another.',
    fr: '« {file} » n’a pas été enregistré : vous n’avez pas le droit d’écrire dans ce dossier. Choisissez-en un autre.',
  },
  export_no_folder: {
    status: 0,
    en: '“{file}” was not saved: its folder is no longer there. Reconnect the drive, or choose another folder.',
    fr: '« {file} » n’a pas été enregistré : son dossier est introuvable. Rebranchez le disque ou choisissez un autre dossier.',
  },
  export_too_large: {
    status: 0,
    en: '“{file}” was not saved: it is too large for that drive. Choose another drive, or export fewer rows.',
    fr: '« {file} » n’a pas été enregistré : il est trop volumineux pour ce disque. Choisissez un autre disque ou exportez moins de lignes.',
  },
  export_damaged: {
    status: 0,
    en: '“{file}” was not saved: your books on this computer are damaged.',
    fr: '« {file} » n’a pas été enregistré : vos comptes sur cet ordinateur sont endommagés.',
  },
  export_stopped: {
    status: 0,
    en: '“{file}” was not saved: the export stopped unexpectedly. No file was changed; please try again.',
    fr: '« {file} » n’a pas été enregistré : l’export s’est arrêté de façon inattendue. Aucun fichier n’a été modifié ; veuillez réessayer.',
  },
} as const;
