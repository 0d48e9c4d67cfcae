export const texts = {
  title: { en: 'Settings', fr: 'Réglages' },
  lead: {
    en: 'A change applies at once, and is logged. Only administrators can make one.',
    fr: 'Une modification s’applique aussitôt et figure au journal. Seuls les administrateurs peuvent en faire.',
  },
  change: { en: 'Change', fr: 'Modifier' },
  changeOne: { en: 'Change: {label}', fr: 'Modifier\u00a0: {label}' },
  remove: { en: 'Remove', fr: 'Effacer' },
  removeOne: { en: 'Remove: {label}', fr: 'Effacer\u00a0: {label}' },
};
