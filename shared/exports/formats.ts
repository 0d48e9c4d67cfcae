import type { Language, Text } from '../text.ts';

export interface Format {
  readonly label: Text;
  readonly extension: string;
  /**
   * `view`: the table on screen, as filtered and sorted. `books`: the whole history, which another program needs to
   * get holdings and cash right. `year`: one calendar year, so the Export menu does not list it.
   */
  readonly scope: 'view' | 'books' | 'year';
  /** For Portfolio Performance: the language that it runs in. Its number style is a second choice. */
  readonly spoken?: Language;
}

/** What the window and the main process know of each format, in the menu's order. Writers: `electron/exports/writers.ts`. */
const formats = {
  csv: { label: { en: 'CSV for spreadsheets', fr: 'CSV pour tableur' }, extension: 'csv', scope: 'view' },
  xlsx: { label: { en: 'Excel workbook', fr: 'Classeur Excel' }, extension: 'xlsx', scope: 'view' },
  json: { label: { en: 'JSON data', fr: 'Données JSON' }, extension: 'json', scope: 'view' },
  performanceEn: {
    label: { en: 'Portfolio Performance (English)', fr: 'Portfolio Performance (anglais)' },
    extension: 'csv',
    scope: 'books',
    spoken: 'en',
  },
  performanceFr: {
    label: { en: 'Portfolio Performance (French)', fr: 'Portfolio Performance (français)' },
    extension: 'csv',
    scope: 'books',
    spoken: 'fr',
  },
  ghostfolio: { label: { en: 'Ghostfolio', fr: 'Ghostfolio' }, extension: 'json', scope: 'books' },
  wealthfolio: {
    label: { en: 'Wealthfolio (activities)', fr: 'Wealthfolio (activités)' },
    extension: 'csv',
    scope: 'books',
  },
  wealthfolioPrices: {
    label: { en: 'Wealthfolio (prices)', fr: 'Wealthfolio (cours)' },
    extension: 'csv',
    scope: 'books',
  },
  beancount: { label: { en: 'Beancount', fr: 'Beancount' }, extension: 'beancount', scope: 'books' },
  statement: { label: { en: 'Yearly statement', fr: 'Relevé annuel' }, extension: 'pdf', scope: 'year' },
  statementXlsx: { label: { en: 'Yearly statement', fr: 'Relevé annuel' }, extension: 'xlsx', scope: 'year' },
} as const satisfies Record<string, Format>;

export type FormatName = keyof typeof formats;
export const formatNames = Object.keys(formats) as [FormatName, ...FormatName[]];

export function formatOf(name: FormatName): Format {
  return formats[name];
}
