import type { Text } from './text.ts';
import { DAY_MS, utcDay } from './time.ts';

export const entryKinds = [
  'provenance',
  'exhibition',
  'literature',
  'condition',
  'custody',
  'insurance',
  'title_deed',
] as const;
export type EntryKind = (typeof entryKinds)[number];

export const entryNames: Readonly<Record<EntryKind, Text>> = {
  provenance: { en: 'Provenance', fr: 'Provenance' },
  exhibition: { en: 'Exhibition', fr: 'Exposition' },
  literature: { en: 'Literature', fr: 'Bibliographie' },
  condition: { en: 'Condition report', fr: 'Constat d’état' },
  custody: { en: 'Custody', fr: 'Garde' },
  insurance: { en: 'Insurance', fr: 'Assurance' },
  title_deed: { en: 'Title deed', fr: 'Acte de propriété' },
};

/** A dossier's dates are as precise as what is known: `1952`, `1952-03` or `1952-03-14`. */
export function isDossierDate(text: string): boolean {
  if (!/^[12]\d{3}(-\d\d){0,2}$/.test(text)) return false;
  const instant = Date.parse(text);
  return !Number.isNaN(instant) && utcDay(instant).startsWith(text);
}

/** Compares as far as both are precise: `1952` is neither before nor after `1952-03-14`. */
export function isBefore(date: string, other: string): boolean {
  return date.slice(0, other.length) < other.slice(0, date.length);
}

const VALUATION_LASTS_MS = 365 * DAY_MS;

/** A valuation of an earlier day than this is old. */
export function oldestRecentDay(now: number): string {
  return utcDay(now - VALUATION_LASTS_MS);
}
