import type { Language } from '../text.ts';

/** The ways in which Portfolio Performance reads a CSV. It goes by its locale, and never looks at the file. */
export const numberStyles = {
  point: { mark: '.', delimiter: ',' },
  comma: { mark: ',', delimiter: ';' },
  swiss: { mark: '.', delimiter: ';' },
} as const;

export type NumberStyle = keyof typeof numberStyles;
export const numberStyleNames = Object.keys(numberStyles) as [NumberStyle, ...NumberStyle[]];

/** What Portfolio Performance expects when it runs in `spoken` on a system of this `region` (as `DE`, or empty). */
export function numberStyleFor(spoken: Language, region: string): NumberStyle {
  const locale = /^[A-Z]{2}$/.test(region) ? `${spoken}-${region}` : spoken;
  if (new Intl.NumberFormat(locale).format(0.5).includes(',')) return 'comma';
  return region === 'CH' ? 'swiss' : 'point';
}
