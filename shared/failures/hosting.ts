export const hostingFailures = {
  too_deep: {
    status: 400,
    en: 'The request nests more than {levels} levels deep.',
    fr: 'La requête compte plus de {levels} niveaux d’imbrication.',
  },
  draining: { status: 503, en: 'This server is stopping.', fr: 'Ce serveur s’arrête.' },
  storage_full: {
    status: 503,
    en: 'The marketplace’s disk is full, so it cannot record anything until its operator makes room.',
    fr: 'Le disque de la place de marché est plein\u00a0: elle ne peut plus rien enregistrer tant que son exploitant n’a pas libéré de l’espace.',
  },
  node_outdated: {
    status: 503,
    en: 'A newer release has upgraded the marketplace’s database, so this server changes nothing more until it is updated too.',
    fr: 'Une version plus récente a mis à niveau la base de données de la place de marché : ce serveur ne modifie plus rien tant qu’il n’est pas mis à jour lui aussi.',
  },
} as const;
