import { RATE_DECIMALS } from '../money/rate.ts';
import { fill, type Language, type Text } from '../text.ts';

export interface SheetLocale {
  readonly language: Language;
  readonly timeZone: string;
}

/** A figure is a whole number of its smallest unit: parts, cents, millionths. */
export const decimals = { count: 0, amount: 2, rate: RATE_DECIMALS } as const;

/** A column says what it holds, so that each format writes it in its own way. Null is an empty cell. */
export type Column<Row> = Text &
  (
    | {
        readonly kind: 'text';
        /** In characters. */
        readonly width: number;
        readonly cell: (row: Row, language: Language) => string | null;
      }
    | { readonly kind: keyof typeof decimals | 'instant'; readonly cell: (row: Row) => number | null }
  );

export interface Sheet<Row> {
  readonly name: Text;
  readonly columns: readonly Column<Row>[];
}

export function headerOf(column: Text, { language, timeZone }: SheetLocale): string {
  return fill(column, { zone: timeZone })[language];
}

/** Whether a spreadsheet would run this text if it were typed into a cell. */
export function looksLikeFormula(text: string): boolean {
  return /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/.test(text);
}

const REMEMBERED_TEXTS = 2000;

/** Titles and labels recur all down a column, so each is escaped once. References never do, hence the bound. */
export function remembering<Escaped>(escape: (text: string) => Escaped): (text: string) => Escaped {
  const known = new Map<string, Escaped>();
  return (text) => {
    let escaped = known.get(text);
    if (escaped !== undefined) return escaped;
    escaped = escape(text);
    if (known.size < REMEMBERED_TEXTS) known.set(text, escaped);
    return escaped;
  };
}
