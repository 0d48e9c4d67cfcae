import { z } from 'zod';
import { period } from '../contract/screener.ts';
import { MAX_TEXT_LENGTH } from '../rules/fields.ts';

export const MAX_SAVED_SCREENS = 50;
export const MAX_SCREEN_NAME = 40;

/** In the order of the table. */
export const figureNames = [
  'year',
  'mark',
  'change',
  'last',
  'bid',
  'ask',
  'spread',
  'available',
  'volume',
  'premium',
  'age',
  'yield',
  'holders',
  'value',
  'parts',
  'weight',
] as const;
export type FigureName = (typeof figureNames)[number];

export const scopes = ['all', 'primary', 'resale', 'announced', 'held'] as const;
export type Scope = (typeof scopes)[number];

/** Both ends are included, in the unit that the column shows. */
const range = z.object({ min: z.number().optional(), max: z.number().optional() });
export type Range = z.output<typeof range>;

/** Which works show, in what order, under which columns. */
export const screen = z.object({
  search: z.string().max(MAX_TEXT_LENGTH),
  scope: z.enum(scopes),
  period,
  ranges: z.partialRecord(z.enum(figureNames), range),
  columns: z.array(z.enum(figureNames)).max(figureNames.length),
  sort: z.enum(['title', 'artist', ...figureNames]),
  order: z.enum(['asc', 'desc']),
});
export type Screen = z.output<typeof screen>;

export const savedScreen = z.object({ name: z.string().min(1).max(MAX_SCREEN_NAME), screen });
export type SavedScreen = z.output<typeof savedScreen>;

export const firstScreen: Screen = {
  search: '',
  scope: 'all',
  period: 'month',
  ranges: {},
  columns: figureNames.filter((name) => !['year', 'value', 'parts'].includes(name)),
  sort: 'holders',
  order: 'desc',
};

/** The screens that every member has. */
export const presets = {
  all: firstScreen,
  traded: { ...firstScreen, sort: 'volume' },
  rising: { ...firstScreen, ranges: { change: { min: 0.01 } }, sort: 'change' },
  discounted: { ...firstScreen, ranges: { premium: { max: -0.01 } }, sort: 'premium', order: 'asc' },
  income: { ...firstScreen, ranges: { yield: { min: 0.01 } }, sort: 'yield' },
  liquid: { ...firstScreen, scope: 'resale', sort: 'spread', order: 'asc' },
} as const satisfies Record<string, Screen>;

const NARROW_COLUMNS: ReadonlySet<FigureName> = new Set([
  'mark',
  'change',
  'bid',
  'ask',
  'premium',
  'yield',
  'holders',
  'weight',
]);

/** For a narrow window: fewer columns, with the one that sorts. Columns that the member chose all stay. */
export function narrowed(wide: Screen): Screen {
  if (wide.columns !== firstScreen.columns) return wide;
  return { ...wide, columns: wide.columns.filter((name) => NARROW_COLUMNS.has(name) || name === wide.sort) };
}

/** The ranges that have at least one end, in the order of the table. */
export function activeRanges({ ranges }: Screen): [FigureName, Range][] {
  return figureNames.flatMap((name): [FigureName, Range][] => {
    const { min, max } = ranges[name] ?? {};
    return min === undefined && max === undefined ? [] : [[name, { min, max }]];
  });
}

function signature(of: Screen): string {
  return JSON.stringify([of.search, of.scope, of.period, of.sort, of.order, of.columns, activeRanges(of)]);
}

export function sameScreen(a: Screen, b: Screen): boolean {
  return signature(a) === signature(b);
}
