import type { Text } from '../text.ts';

export const USUAL_HOLDING_MONTHS = 12;
export const MAX_HOLDING_YEARS = 30;

function durationOf(months: number): Text {
  if (months === 12) return { en: 'a year', fr: 'un an' };
  if (months % 12 === 0) return { en: `${months / 12} years`, fr: `${months / 12} ans` };
  return { en: months === 1 ? 'a month' : `${months} months`, fr: `${months} mois` };
}

/** The names of the two sides of a holding period. */
export function holdingNames(months: number): { readonly long: Text; readonly short: Text } {
  const { en, fr } = durationOf(months);
  return {
    long: { en: `over ${en}`, fr: months === 12 ? 'plus d’un an' : `plus de ${fr}` },
    short: { en: `${en} or less`, fr: `${fr} au plus` },
  };
}

/** Past the same date that many months later, which in a shorter month is its last. Days are `YYYY-MM-DD`. */
export function isHeldOver(months: number, acquired: string, sold: string): boolean {
  const month = new Date(Date.UTC(Number(acquired.slice(0, 4)), Number(acquired.slice(5, 7)) - 1 + months));
  return sold > `${month.toISOString().slice(0, 7)}${acquired.slice(7)}`;
}
