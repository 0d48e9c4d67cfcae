import { defineTexts } from '#renderer/lib/feature.ts';

export const texts = defineTexts({
  en: {
    primary: 'Primary Market',
    secondary: 'Secondary Market',
    primaryLead:
      'Paintings offered for the first time, at a fixed price per part. Nine parts make one square centimetre.',
    secondaryLead:
      'Paintings whose first sale is complete. Members who have bought on the primary market trade their parts here.',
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
    primary: 'Marché primaire',
    secondary: 'Marché secondaire',
    primaryLead:
      'Des tableaux proposés pour la première fois, à prix fixe par part. Neuf parts font un centimètre carré.',
    secondaryLead:
      'Des tableaux dont la première vente est achevée. Les membres qui ont acheté sur le marché primaire y échangent leurs parts.',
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
