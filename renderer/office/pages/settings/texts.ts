export const texts = {
  title: { en: 'Settings', fr: 'Réglages' },
  lead: {
    en: 'Only administrators can change these. Every change is logged.',
    fr: 'Seuls les administrateurs peuvent les modifier. Chaque modification figure au journal.',
  },
  change: { en: 'Change', fr: 'Modifier' },
  changeOne: { en: 'Change: {label}', fr: 'Modifier\u00a0: {label}' },
  remove: { en: 'Remove', fr: 'Effacer' },
  removeOne: { en: 'Remove: {label}', fr: 'Effacer\u00a0: {label}' },
};
