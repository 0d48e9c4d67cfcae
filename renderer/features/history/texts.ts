import { defineTexts } from '#renderer/lib/feature.ts';

export const texts = defineTexts({
  en: {
    title: 'History',
    tabs: { PURCHASE: 'Purchases' },
    download: 'Download',
    saved: '{{count, number}} rows saved to {{file}}',
    saved_one: '{{count, number}} row saved to {{file}}',
    columns: { reference: 'Reference', date: 'Date', parts: 'Parts', total: 'Total amount' },
    fee: 'incl. fee',
    empty: { title: 'No purchases yet', body: 'Each purchase is recorded here, and stays readable offline.' },
  },
  fr: {
    title: 'Historique',
    tabs: { PURCHASE: 'Achats' },
    download: 'Télécharger',
    saved: '{{count, number}} lignes enregistrées dans {{file}}',
    saved_one: '{{count, number}} ligne enregistrée dans {{file}}',
    columns: { reference: 'Référence', date: 'Date', parts: 'Parts', total: 'Montant total' },
    fee: 'dont frais',
    empty: {
      title: 'Aucun achat pour l’instant',
      body: 'Chaque achat est consigné ici et reste lisible hors ligne.',
    },
  },
});
