export const certificateFailures = {
  no_certificate: {
    status: 404,
    en: 'There is no completed purchase with this reference, so there is no certificate.',
    fr: 'Aucun achat finalisé ne porte cette référence\u00a0: il n’y a pas de certificat.',
  },
  certificate_names_too_long: {
    status: 422,
    en: 'The names of the purchaser and the holder are together too long for a certificate’s QR code.',
    fr: 'Les noms de l’acquéreur et du titulaire sont, ensemble, trop longs pour le code QR d’un certificat.',
  },
  not_a_certificate: {
    status: 422,
    en: 'No certificate code was found. Choose the PDF as it was saved, or a sharp picture of its QR code.',
    fr: 'Aucun code de certificat n’a été trouvé. Choisissez le PDF tel qu’il a été enregistré, ou une image nette de son code QR.',
  },
  certificate_altered: {
    status: 422,
    en: 'This certificate has been altered or is incomplete: its signature does not match. Do not rely on it.',
    fr: 'Ce certificat a été modifié ou est incomplet\u00a0: sa signature ne correspond pas. Ne vous y fiez pas.',
  },
  certificate_foreign: {
    status: 422,
    en: 'This certificate names another marketplace, so it cannot be verified here.',
    fr: 'Ce certificat désigne une autre place de marché\u00a0: il ne peut pas être vérifié ici.',
  },
  certificate_version: {
    status: 422,
    en: 'This certificate is in a format that this version of Cimaise does not know, so it was not verified.',
    fr: 'Ce certificat est dans un format que cette version de Cimaise ne connaît pas\u00a0: il n’a pas été vérifié.',
  },
  certificate_too_large: {
    status: 0,
    en: 'This file is too large to be a certificate. The limit is {megabytes} MB, and {megapixels} megapixels for a picture.',
    fr: 'Ce fichier est trop volumineux pour un certificat. La limite est de {megabytes}\u00a0Mo, et de {megapixels}\u00a0mégapixels pour une image.',
  },
  certificate_not_fetched: {
    status: 0,
    en: 'This certificate is not on this computer yet. It will be copied the next time that you are online.',
    fr: 'Ce certificat n’est pas encore sur cet ordinateur. Il y sera copié à votre prochaine connexion.',
  },
  certificate_key_unknown: {
    status: 0,
    en: 'This terminal has never reached the marketplace, so it does not know its key. Connect once, then try again.',
    fr: 'Ce terminal n’a jamais joint la place de marché et ne connaît donc pas sa clé. Connectez-vous une fois, puis réessayez.',
  },
} as const;
