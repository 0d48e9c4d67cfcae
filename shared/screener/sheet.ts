import type { ScreenedWork } from '../contract/screener.ts';
import type { Column, Sheet } from '../exports/sheet.ts';
import { isoCode } from '../money/money.ts';
import { fill } from '../text.ts';
import { figures, type Basis } from './figures.ts';
import type { FigureName } from './screen.ts';
import { figureLabel, sheetWording as words } from './wording.ts';

function figureColumn(name: FigureName, basis: Basis): Column<ScreenedWork> {
  const { kind, of } = figures[name];
  const label = figureLabel(name, basis.period);
  const whole = (work: ScreenedWork): number | null => of(work, basis);
  const hundredths = (work: ScreenedWork): number | null => {
    const value = of(work, basis);
    return value === null ? null : Math.round(value * 100);
  };
  if (kind === 'year')
    return { ...label, kind: 'text', width: 4, cell: (work) => whole(work)?.toString() ?? null };
  if (kind === 'count') return { ...label, kind: 'count', cell: whole };
  if (kind === 'days') return { ...fill(words.inDays, { label }), kind: 'count', cell: whole };
  if (kind === 'price' || kind === 'sum') return { ...label, kind: 'amount', cell: hundredths };
  return { ...fill(words.inPercent, { label }), kind: 'amount', cell: hundredths };
}

export function screenSheet(columns: readonly FigureName[], basis: Basis): Sheet<ScreenedWork> {
  return {
    name: words.name,
    columns: [
      { ...words.symbol, kind: 'text', width: 7, cell: (work) => work.symbol },
      { ...words.title, kind: 'text', width: 32, cell: (work, language) => work.title[language] },
      { ...words.artist, kind: 'text', width: 24, cell: (work) => work.artist.name },
      { ...words.currency, kind: 'text', width: 4, cell: (work) => isoCode(work.curr) },
      ...columns.map((name) => figureColumn(name, basis)),
    ],
  };
}
