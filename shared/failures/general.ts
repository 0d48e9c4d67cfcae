export const generalFailures = {
  invalid_input: { status: 400, en: '{cause}', fr: '{cause}' },
  malformed_request: {
    status: 400,
    en: 'The request could not be read: it must be well-formed JSON.',
    fr: 'La requête est illisible : elle doit être en JSON bien formé.',
  },
  forbidden: { status: 403, en: 'This request is not allowed.', fr: 'Cette requête n’est pas autorisée.' },
  not_found: { status: 404, en: 'There is nothing at this address.', fr: 'Il n’y a rien à cette adresse.' },
  too_large: { status: 413, en: 'The request is too large.', fr: 'La requête est trop volumineuse.' },
  throttled: {
    status: 429,
    en: 'Too many attempts. Try again in {wait}.',
    fr: 'Trop de tentatives. Réessayez dans {wait}.',
  },
  too_many_streams: {
    status: 429,
    en: 'Too many streams of events are open. Try again later.',
    fr: 'Trop de flux d’événements sont ouverts. Réessayez plus tard.',
  },
  internal: { status: 500, en: 'Internal server error', fr: 'Erreur interne du serveur' },
  database_unavailable: {
    status: 503,
    en: 'The marketplace cannot reach its database at the moment. Try again shortly.',
    fr: 'La place de marché ne peut pas joindre sa base de données pour le moment. Réessayez dans un instant.',
  },
  key_reused: {
    status: 409,
    en: 'This idempotency key was already used for a different request.',
    fr: 'Cette clé d’idempotence a déjà servi pour une autre requête.',
  },
  key_voided: {
    status: 409,
    en: 'This request was abandoned, so it was not carried out.',
    fr: 'Cette demande a été abandonnée : elle n’a pas été exécutée.',
  },
} as const;
