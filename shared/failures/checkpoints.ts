/** Saving and comparing checkpoints in the terminal. They never cross HTTP, so their status is 0. */
export const checkpointFailures = {
  checkpoint_none: {
    status: 0,
    en: 'This terminal has no checkpoint yet. Check the register first.',
    fr: 'Ce terminal n’a pas encore de point de contrôle. Vérifiez d’abord le registre.',
  },
  checkpoint_unreadable: {
    status: 0,
    en: '“{file}” is not a checkpoint.',
    fr: '«\u00a0{file}\u00a0» n’est pas un point de contrôle.',
  },
  checkpoint_unsigned: {
    status: 0,
    en: '“{file}” is not signed with the key that you know. It was altered, comes from another marketplace, or its owner was shown another key: compare your fingerprints.',
    fr: '«\u00a0{file}\u00a0» n’est pas signé avec la clé que vous connaissez. Il a été modifié, vient d’une autre place de marché, ou son détenteur a reçu une autre clé\u00a0: comparez vos empreintes.',
  },
  checkpoint_unproved: {
    status: 0,
    en: 'The marketplace could not prove that the two checkpoints belong to one history. Keep both files.',
    fr: 'La place de marché n’a pas pu prouver que les deux points de contrôle appartiennent au même historique. Gardez les deux fichiers.',
  },
} as const;
