import { updateFailures } from './updates.ts';

/** Failures that arise in the terminal. They never cross HTTP, so their status is 0. */
export const terminalFailures = {
  ...updateFailures,
  offline: {
    status: 0,
    en: 'The marketplace cannot be reached. Check your connection and try again.',
    fr: 'La place de marché est injoignable. Vérifiez votre connexion et réessayez.',
  },
  outcome_unknown: {
    status: 0,
    en: 'The connection dropped before the marketplace answered. We are finding out whether it went through.',
    fr: 'La connexion a été coupée avant la réponse de la place de marché. Nous vérifions si l’opération a abouti.',
  },
  signed_out: { status: 0, en: 'Please log in first.', fr: 'Veuillez d’abord vous connecter.' },
  too_many_windows: {
    status: 0,
    en: '{most} extra windows are already open. Close one first.',
    fr: '{most} fenêtres supplémentaires sont déjà ouvertes. Fermez-en une d’abord.',
  },
  bad_answer: {
    status: 0,
    en: 'The marketplace gave an answer that this terminal cannot read.',
    fr: 'La place de marché a donné une réponse que ce terminal ne sait pas lire.',
  },
  terminal_too_old: {
    status: 0,
    en: 'This marketplace needs Cimaise {oldest} or later, and this is {version}. Update Cimaise to see your figures and to trade. Nothing is lost.',
    fr: 'Cette place de marché exige Cimaise {oldest} ou une version ultérieure, et vous utilisez la {version}. Mettez Cimaise à jour pour voir vos chiffres et passer des ordres. Rien n’est perdu.',
  },
  bad_address: {
    status: 0,
    en: '“{address}” is not a marketplace address. It should look like https://market.example.com.',
    fr: '« {address} » n’est pas une adresse de place de marché. Elle doit ressembler à https://market.example.com.',
  },
  proxy_unsupported: {
    status: 0,
    en: 'Your system names a proxy that Cimaise cannot use ({proxy}). It needs an HTTP, HTTPS or SOCKS5 one.',
    fr: 'Votre système désigne un proxy que Cimaise ne peut pas utiliser ({proxy}). Il faut un proxy HTTP, HTTPS ou SOCKS5.',
  },
  insecure_address: {
    status: 0,
    en: '“{address}” is not encrypted. A marketplace on another computer needs an https:// address.',
    fr: '« {address} » n’est pas chiffrée. Une place de marché sur un autre ordinateur exige une adresse en https://.',
  },
  no_marketplace: {
    status: 0,
    en: 'No marketplace answered at {address}, so it was not saved. Check the address and your connection.',
    fr: 'Aucune place de marché n’a répondu à {address} : l’adresse n’a pas été enregistrée. Vérifiez-la, ainsi que votre connexion.',
  },
  practice_failed: {
    status: 0,
    en: 'The practice market could not start: {reason}',
    fr: 'Le marché d’entraînement n’a pas pu démarrer : {reason}',
  },
  practice_stopped: {
    status: 0,
    en: 'The practice market keeps stopping. Try again in a minute; the Help menu can save the logs for a bug report.',
    fr: 'Le marché d’entraînement s’arrête sans cesse. Réessayez dans une minute ; le menu Aide permet d’enregistrer les journaux pour signaler le problème.',
  },
  books_stopped: {
    status: 0,
    en: 'The reading of your books keeps stopping. Try again in a minute; the Help menu can save the logs for a bug report.',
    fr: 'La lecture de vos comptes s’arrête sans cesse. Réessayez dans une minute ; le menu Aide permet d’enregistrer les journaux pour signaler le problème.',
  },
  books_newer: {
    status: 0,
    en: 'Your books on this computer were written by a newer version of Cimaise. Update Cimaise to open them.',
    fr: 'Vos comptes sur cet ordinateur ont été écrits par une version plus récente de Cimaise. Mettez Cimaise à jour pour les ouvrir.',
  },
  books_disk_full: {
    status: 0,
    en: 'The disk is full, so your books on this computer cannot be brought up to date. Nothing is lost: free some space and they will catch up.',
    fr: 'Le disque est plein : vos comptes sur cet ordinateur ne peuvent pas être mis à jour. Rien n’est perdu : libérez de l’espace et la mise à jour reprendra.',
  },
  disk_full: {
    status: 0,
    en: 'The disk is full. Free some space and try again.',
    fr: 'Le disque est plein. Libérez de l’espace et réessayez.',
  },
  cannot_write: {
    status: 0,
    en: '“{file}” could not be written. Close it in other programs, or choose another folder.',
    fr: 'Impossible d’écrire « {file} ». Fermez-le dans les autres programmes ou choisissez un autre dossier.',
  },
  unexpected: {
    status: 0,
    en: 'Something went wrong. Please try again later.',
    fr: 'Une erreur est survenue. Veuillez réessayer plus tard.',
  },
} as const;
