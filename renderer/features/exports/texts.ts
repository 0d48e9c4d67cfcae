import { defineTexts } from '#renderer/lib/feature.ts';

export const texts = defineTexts({
  en: {
    download: 'Download',
    menu: 'Export',
    rows: 'These rows, as filtered and sorted',
    holdings: 'Your holdings',
    books: 'Your whole history, for',
    numbers: 'Number format',
    numbersWhy:
      'Portfolio Performance reads numbers as its own language and country write them. In another format, it makes amounts a hundred times too large, with no error.',
    numbersCheck:
      'Check one amount in its preview. If it is wrong, or the columns are not split, export again in another format.',
    point: 'Decimal point',
    comma: 'Decimal comma',
    swiss: 'Swiss',
    suggested: '(suggested for this computer)',
    saveAs: 'Save the file…',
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
    numbers: 'Format des nombres',
    numbersWhy:
      'Portfolio Performance lit les nombres selon sa propre langue et son pays. Dans un autre format, il multiplie les montants par cent, sans signaler d’erreur.',
    numbersCheck:
      'Vérifiez un montant dans son aperçu. S’il est faux, ou si les colonnes ne sont pas séparées, exportez de nouveau dans un autre format.',
    point: 'Point décimal',
    comma: 'Virgule décimale',
    swiss: 'Suisse',
    suggested: '(conseillé pour cet ordinateur)',
    saveAs: 'Enregistrer le fichier…',
    saving: 'Export vers {{file}}',
    preparing: 'Préparation…',
    progress: '{{done, number}} lignes sur {{total, number}}',
    cancel: 'Annuler',
    savedFile: 'Enregistré dans {{file}}',
    saved: '{{count, number}} lignes enregistrées dans {{file}}',
    saved_one: '{{count, number}} ligne enregistrée dans {{file}}',
  },
});
