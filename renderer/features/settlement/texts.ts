import { defineTexts } from '#renderer/lib/feature.ts';

export const texts = defineTexts({
  en: {
    sold: 'Sold on {{day}}',
    lost: 'Total loss, settled on {{day}}',
    chart: 'See its past prices',
    save: 'Save the closing statement',
    saved: 'Closing statement saved to {{file}}',
  },
  fr: {
    sold: 'Vendu le {{day}}',
    lost: 'Perte totale, réglée le {{day}}',
    chart: 'Voir ses cours passés',
    save: 'Enregistrer le relevé de clôture',
    saved: 'Relevé de clôture enregistré dans {{file}}',
  },
});
