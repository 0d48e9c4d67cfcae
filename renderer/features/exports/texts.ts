import { defineTexts } from '#renderer/lib/feature.ts';

export const texts = defineTexts({
  en: {
    download: 'Download',
    menu: 'Export',
    rows: 'These rows, as filtered and sorted',
    holdings: 'Your holdings',
    books: 'Your whole history, for',
    saving: 'Exporting to {{file}}',
    preparing: 'Preparing…',
    progress: '{{done, number}} of {{total, number}} rows',
    cancel: 'Cancel',
    savedFile: 'Saved to {{file}}',
    saved: '{{count, number}} rows saved to {{file}}',
    saved_one: '{{count, number}} row saved to {{file}}',
  },
  fr: {
    download: 'Télécharger',
    menu: 'Exporter',
    rows: 'Ces lignes, avec leurs filtres et leur tri',
    holdings: 'Vos positions',
    books: 'Tout votre historique, pour',
    saving: 'Export vers {{file}}',
    preparing: 'Préparation…',
    progress: '{{done, number}} lignes sur {{total, number}}',
    cancel: 'Annuler',
    savedFile: 'Enregistré dans {{file}}',
    saved: '{{count, number}} lignes enregistrées dans {{file}}',
    saved_one: '{{count, number}} ligne enregistrée dans {{file}}',
  },
});
