import { defineTexts } from '#renderer/lib/feature.ts';

export const texts = defineTexts({
  en: {
    title: 'Market',
    lead: 'First sales at a fixed price, and resale between members.',
    primary: 'Primary Market',
    secondary: 'Secondary Market',
    primaryLead:
      'Paintings offered for the first time, at a fixed price per part. Nine parts make one square centimetre.',
    secondaryLead:
      'Paintings whose first sale is complete. Members who have bought on the primary market trade their parts here.',
    columns: {
      rating: 'Rating index',
      price: 'Starting price',
      mark: 'Part price, % since issue',
      owned: 'Parts owned',
      available: 'Parts available',
      total: 'Total price',
      details: 'Details',
    },
    outOf: 'of {{total, number}}',
    empty: {
      primary: {
        title: 'No painting is on sale',
        body: 'New works appear here as soon as they are announced.',
      },
      secondary: {
        title: 'No painting is on resale yet',
        body: 'A painting comes here once all its parts are sold on the primary market.',
      },
    },
  },
  fr: {
    title: 'Marché',
    lead: 'Premières ventes à prix fixe et revente entre membres.',
    primary: 'Marché primaire',
    secondary: 'Marché secondaire',
    primaryLead:
      'Des tableaux proposés pour la première fois, à prix fixe par part. Neuf parts font un centimètre carré.',
    secondaryLead:
      'Des tableaux dont la première vente est achevée. Les membres qui ont acheté sur le marché primaire y échangent leurs parts.',
    columns: {
      rating: 'Indice de cote',
      price: 'Prix de départ',
      mark: 'Prix de la part, % depuis l’émission',
      owned: 'Parts détenues',
      available: 'Parts disponibles',
      total: 'Prix total',
      details: 'Détails',
    },
    outOf: 'sur {{total, number}}',
    empty: {
      primary: {
        title: 'Aucun tableau n’est en vente',
        body: 'Les nouvelles œuvres paraissent ici dès leur annonce.',
      },
      secondary: {
        title: 'Aucun tableau n’est encore en revente',
        body: 'Un tableau arrive ici quand toutes ses parts sont vendues sur le marché primaire.',
      },
    },
  },
});
