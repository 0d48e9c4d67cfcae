/** They arise in the terminal, so their status is 0. */
export const updateFailures = {
  update_unreachable: {
    status: 0,
    en: 'The update server could not be reached. Cimaise will try again later.',
    fr: 'Le serveur de mises à jour est injoignable. Cimaise réessaiera plus tard.',
  },
  update_unsigned: {
    status: 0,
    en: 'The update was refused: it does not carry the publisher’s signature. Nothing was downloaded.',
    fr: 'La mise à jour a été refusée : elle ne porte pas la signature de l’éditeur. Rien n’a été téléchargé.',
  },
  update_damaged: {
    status: 0,
    en: 'The update was refused: its file is not the one that the publisher signed. Nothing was changed.',
    fr: 'La mise à jour a été refusée : son fichier n’est pas celui que l’éditeur a signé. Rien n’a été modifié.',
  },
  update_not_downloaded: {
    status: 0,
    en: 'The update could not be downloaded. Cimaise will try again later.',
    fr: 'La mise à jour n’a pas pu être téléchargée. Cimaise réessaiera plus tard.',
  },
  update_not_installed: {
    status: 0,
    en: 'The update could not be installed. Check that you may write where Cimaise is installed, and that the disk has room.',
    fr: 'La mise à jour n’a pas pu être installée. Vérifiez que vous pouvez écrire là où Cimaise est installé, et qu’il reste de la place sur le disque.',
  },
  update_not_ready: {
    status: 0,
    en: 'No update is ready to install.',
    fr: 'Aucune mise à jour n’est prête à être installée.',
  },
  update_during_payment: {
    status: 0,
    en: 'A payment is under way. Finish or cancel it, then restart.',
    fr: 'Un paiement est en cours. Terminez-le ou annulez-le, puis redémarrez.',
  },
  update_during_command: {
    status: 0,
    en: 'An order or a withdrawal is on its way to the marketplace. Restart once it has been answered.',
    fr: 'Un ordre ou un retrait est en cours d’envoi à la place de marché. Redémarrez après sa réponse.',
  },
  update_during_export: {
    status: 0,
    en: 'A file is being saved. Restart once it is finished.',
    fr: 'Un fichier est en cours d’enregistrement. Redémarrez lorsqu’il sera terminé.',
  },
  update_restarting: {
    status: 0,
    en: 'Cimaise is restarting to update, so this was not started. Try again afterwards.',
    fr: 'Cimaise redémarre pour se mettre à jour : l’opération n’a pas été lancée. Réessayez ensuite.',
  },
} as const;
