export const registerFailures = {
  no_such_seal: {
    status: 404,
    en: 'The register has no such seal.',
    fr: 'Le registre ne contient pas ce scellé.',
  },
  not_in_seal: {
    status: 403,
    en: 'Only a painting’s holders may read the list of its seal.',
    fr: 'Seuls les détenteurs d’un tableau peuvent lire la liste de son scellé.',
  },
  no_such_statement: {
    status: 422,
    en: 'A statement stands either after one of your rows, or at the end of a year that is over.',
    fr: 'Un relevé s’arrête soit à l’une de vos lignes, soit à la fin d’une année écoulée.',
  },
} as const;
