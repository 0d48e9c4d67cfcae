import type { Language } from '../text.ts';
import type { Statement } from './statement.ts';

export function formatShare({ parts, totalParts }: Statement, language: Language): string {
  // Rounding down never shows a large share as the whole work.
  const format = { style: 'percent', maximumSignificantDigits: 4, roundingMode: 'trunc' } as const;
  return Number((parts / totalParts).toPrecision(12)).toLocaleString(language, format);
}
