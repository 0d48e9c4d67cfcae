import { defineTexts } from '#renderer/lib/feature.ts';

export const texts = defineTexts({
  en: {
    display: 'Display',
    language: 'Language',
    theme: { label: 'Theme', dark: 'Dark', light: 'Light', system: 'As the system' },
    start: { label: 'Open on', today: 'Today', workspace: 'The workspace', portfolio: 'The portfolio' },
    privacy: 'Privacy',
    privacyHint:
      'Masks your balances, holdings and gains. Market prices, and what you are about to confirm, stay readable.',
    notifications: 'Notifications',
    books: 'Dates and costs',
    zone: {
      label: 'Time zone',
      system: 'As the system ({{zone}})',
      search: 'A city, a zone or an offset',
      hint: 'For dates on screen and in exports. It is now {{now}}.',
    },
    cost: {
      label: 'Cost method',
      average: 'Weighted average',
      fifo: 'First in, first out (FIFO)',
      averageHint: 'Every part of a painting costs the average of those you hold, fees included.',
      fifoHint: 'A sale takes your oldest parts first, each at what it cost, fees included.',
    },
    marketplace: {
      title: 'Marketplace',
      change: 'Choose another marketplace',
      practice: 'The practice market, on this computer',
      hosted: 'A marketplace at an address',
      address: 'Address',
      hint: 'It is tried before it is saved. Your books for each marketplace stay on this computer.',
      save: 'Save the marketplace',
      saved: 'The marketplace was saved.',
      pending: 'Your choice takes effect when Cimaise restarts.',
      restart: 'Restart now',
      overridden:
        'CIMAISE_SERVER is set to {{address}}, which overrides this choice for as long as it is set.',
    },
  },
  fr: {
    display: 'Affichage',
    language: 'Langue',
    theme: { label: 'Thème', dark: 'Sombre', light: 'Clair', system: 'Celui du système' },
    start: {
      label: 'Ouvrir sur',
      today: 'Aujourd’hui',
      workspace: 'La salle de marché',
      portfolio: 'Le portefeuille',
    },
    privacy: 'Discrétion',
    privacyHint:
      'Masque vos soldes, vos parts et vos gains. Les prix du marché, et ce que vous allez confirmer, restent lisibles.',
    notifications: 'Notifications',
    books: 'Dates et coûts',
    zone: {
      label: 'Fuseau horaire',
      system: 'Celui du système ({{zone}})',
      search: 'Une ville, un fuseau ou un décalage',
      hint: 'Pour les dates à l’écran et dans les exports. Nous sommes le {{now}}.',
    },
    cost: {
      label: 'Méthode de coût',
      average: 'Coût moyen pondéré',
      fifo: 'Premier entré, premier sorti (PEPS)',
      averageHint: 'Chaque part d’un tableau coûte la moyenne de celles que vous détenez, frais compris.',
      fifoHint: 'Une vente prend d’abord vos parts les plus anciennes, chacune à son coût, frais compris.',
    },
    marketplace: {
      title: 'Place de marché',
      change: 'Choisir une autre place de marché',
      practice: 'Le marché d’entraînement, sur cet ordinateur',
      hosted: 'Une place de marché à une adresse',
      address: 'Adresse',
      hint: 'Elle est essayée avant d’être enregistrée. Vos comptes de chaque place restent sur cet ordinateur.',
      save: 'Enregistrer la place de marché',
      saved: 'La place de marché a été enregistrée.',
      pending: 'Votre choix prendra effet au redémarrage de Cimaise.',
      restart: 'Redémarrer',
      overridden:
        'CIMAISE_SERVER vaut {{address}} et l’emporte sur ce choix tant que cette variable est définie.',
    },
  },
});
