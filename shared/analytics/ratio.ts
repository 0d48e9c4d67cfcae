/**
 * Why a return cannot be computed:
 * - `one_way`: money only went out, or only came in, and nothing was valued;
 * - `too_soon`: it all happened on one day;
 * - `no_solution`: no rate balances the flows;
 * - `extreme`: a year at that pace gives a number too large to mean anything;
 * - `under_a_year`: a yearly average needs a year;
 * - `nothing_invested`, `nothing_held`: there is nothing to divide by.
 */
export type Obstacle =
  | 'one_way'
  | 'too_soon'
  | 'no_solution'
  | 'extreme'
  | 'under_a_year'
  | 'nothing_invested'
  | 'nothing_held';

/** A finite fraction (0.1 is 10%), or the reason that there is none. */
export type Ratio = number | Obstacle;

export const DAYS_A_YEAR = 365;

/** A million percent. */
const LARGEST_RATIO = 10_000;

export function bounded(ratio: number): Ratio {
  return ratio <= LARGEST_RATIO ? ratio : 'extreme';
}
