/** Importing a series to compare returns with. They never cross HTTP, so their status is 0. */
export const benchmarkFailures = {
  series_unreadable: {
    status: 0,
    en: 'This file cannot be read as CSV. Save it as CSV from your spreadsheet, and check that each quote is closed.',
    fr: 'Ce fichier est illisible en CSV. Enregistrez-le en CSV depuis votre tableur, et vérifiez que chaque guillemet est refermé.',
  },
  series_too_large: {
    status: 0,
    en: 'This file is larger than the limit of {limit} MB.',
    fr: 'Ce fichier dépasse la limite de {limit}\u00a0Mo.',
  },
  series_empty: {
    status: 0,
    en: 'This file needs at least two rows, each with a date and a value.',
    fr: 'Ce fichier doit avoir au moins deux lignes, chacune avec une date et une valeur.',
  },
  series_bad_date: {
    status: 0,
    en: 'Row {row}: “{text}” is not a date such as 2025-12-31.',
    fr: 'Ligne {row}\u00a0: «\u00a0{text}\u00a0» n’est pas une date comme 2025-12-31.',
  },
  series_bad_value: {
    status: 0,
    en: 'Row {row}: “{text}” is not a price or an index level above zero.',
    fr: 'Ligne {row}\u00a0: «\u00a0{text}\u00a0» n’est pas un prix ou un niveau d’indice supérieur à zéro.',
  },
  series_bad_row: {
    status: 0,
    en: 'Row {row} has more cells than there are headings. Look for a separator outside quotes.',
    fr: 'La ligne {row} a plus de cellules qu’il n’y a de titres. Cherchez un séparateur hors guillemets.',
  },
  series_repeated_day: {
    status: 0,
    en: 'Row {row} gives a second value for {text}. Keep one row a day.',
    fr: 'La ligne {row} donne une seconde valeur pour {text}. Gardez une ligne par jour.',
  },
  series_too_many: {
    status: 0,
    en: 'You can keep {limit} series. Remove one first.',
    fr: 'Vous pouvez conserver {limit} séries. Retirez-en une d’abord.',
  },
} as const;
