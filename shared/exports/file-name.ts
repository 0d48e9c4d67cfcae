import { fold } from '../text.ts';
import { utcDay } from '../time.ts';
import { formatOf } from './formats.ts';
import { historySheets } from './history-sheet.ts';
import { holdingsSheet } from './holdings-sheet.ts';
import type { ExportSettings } from './source.ts';
import { wallClock } from './wall-clock.ts';

type Named = Pick<ExportSettings, 'format' | 'year' | 'language' | 'timeZone' | 'now'> & {
  readonly list?: { readonly tab: keyof typeof historySheets } | undefined;
};

/** As `cimaise-purchases-2026-01-31.csv`, in ASCII. */
export function exportFileName({ format, list, year, language, timeZone, now }: Named): string {
  const { scope, label, extension } = formatOf(format);
  const subject = scope === 'view' ? (list ? historySheets[list.tab] : holdingsSheet).name : label;
  const words = fold(subject[language]).match(/[a-z\d]+/g) ?? [];
  const when = scope === 'year' ? year : utcDay(wallClock(timeZone)(now));
  return `${['cimaise', ...words, when].join('-')}.${extension}`;
}
