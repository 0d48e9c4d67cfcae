export const historyFailures = {
  download_expired: {
    status: 410,
    en: 'This download link is not valid, or has expired. Ask for a new one.',
    fr: 'Ce lien de téléchargement n’est pas valide ou a expiré. Demandez-en un nouveau.',
  },
} as const;
