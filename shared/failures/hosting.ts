export const hostingFailures = {
  too_deep: {
    status: 400,
    en: 'The request nests more than {levels} levels deep.',
    fr: 'La requête compte plus de {levels} niveaux d’imbrication.',
  },
  draining: { status: 503, en: 'This server is stopping.', fr: 'Ce serveur s’arrête.' },
} as const;
