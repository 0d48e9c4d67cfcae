export const texts = {
  title: { en: 'Exchange rates', fr: 'Taux de change' },
  lead: {
    en: 'The European Central Bank’s rate converts every order between euros and dollars.',
    fr: 'Le taux de la Banque centrale européenne convertit chaque ordre entre euros et dollars.',
  },
  inForce: { en: 'Rate in force', fr: 'Taux en vigueur' },
  goodUntil: { en: 'Good until', fr: 'Valable jusqu’au' },
  updates: { en: 'Updates', fr: 'Mise à jour' },
  daily: { en: 'Every working day', fr: 'Chaque jour ouvré' },
  byHand: { en: 'By hand', fr: 'Manuelle' },
  madeUp: {
    en: 'These rates are made up for practice, and never go out of date.',
    fr: 'Ces taux sont inventés pour l’entraînement et ne sont jamais périmés.',
  },
  stale: {
    en: 'The rate is out of date, so orders between currencies are refused. Fetch or import a newer one.',
    fr: 'Le taux est périmé\u00a0: les ordres entre devises sont refusés. Récupérez ou importez un taux plus récent.',
  },
  none: { en: 'There is no rate yet', fr: 'Aucun taux pour l’instant' },
  noneHint: {
    en: 'Until one is fetched or imported, orders between currencies are refused.',
    fr: 'Tant qu’aucun n’est récupéré ou importé, les ordres entre devises sont refusés.',
  },
  latest: { en: 'Latest rates', fr: 'Derniers taux' },
  day: { en: 'Day', fr: 'Jour' },
  dollars: { en: 'Dollars for one euro', fr: 'Valeur d’un euro en USD' },
};
