import { bounded, DAYS_A_YEAR, type Ratio } from './ratio.ts';

/** Amounts on numbered days, in any order: negative when paid, positive when received. */
export interface CashFlows {
  readonly days: readonly number[];
  readonly amounts: readonly number[];
}

/** The search runs over ln(1 + rate), where −99.9% is as easy to find as +10%. */
const FIRST_STEP = 1 / 16;
const LAST_STEP = 2 ** 14;
const PRECISION = 1e-13;
const MAX_ITERATIONS = 200;

/** One amount for each day that has any, oldest first. */
function netted({ days, amounts }: CashFlows): CashFlows {
  const order = days.map((_, index) => index).sort((a, b) => (days[a] ?? 0) - (days[b] ?? 0));
  const kept = { days: [] as number[], amounts: [] as number[] };
  for (const index of order) {
    const day = days[index] ?? 0;
    let amount = amounts[index] ?? 0;
    if (kept.days.at(-1) === day) {
      kept.days.pop();
      amount += kept.amounts.pop() ?? 0;
    }
    if (amount === 0) continue;
    kept.days.push(day);
    kept.amounts.push(amount);
  }
  return kept;
}

/** The flows' worth and its slope, taken on whichever of the first and last days keeps every factor under 1. */
function worthAt(log: number, { days, amounts }: CashFlows): { worth: number; slope: number } {
  const origin = days.at(log < 0 ? -1 : 0) ?? 0;
  let worth = 0;
  let slope = 0;
  for (let index = 0; index < days.length; index++) {
    const years = (origin - (days[index] ?? 0)) / DAYS_A_YEAR;
    const term = (amounts[index] ?? 0) * Math.exp(log * years);
    worth += term;
    slope += term * years;
  }
  return { worth, slope };
}

/** Newton's method, falling back on bisection whenever it would leave the bracket or slow down. */
function refine(flows: CashFlows, near: number, far: number, signAtNear: number): number {
  let log = (near + far) / 2;
  let lastStep = Math.abs(far - near);
  for (let iteration = 0; iteration < MAX_ITERATIONS && lastStep > PRECISION; iteration++) {
    const { worth, slope } = worthAt(log, flows);
    const step = worth / slope;
    if (worth === 0 || Math.abs(step) < PRECISION) break;
    if (Math.sign(worth) === signAtNear) near = log;
    else far = log;
    const useful = (log - step - near) * (log - step - far) < 0 && Math.abs(step) < lastStep;
    const next = useful ? log - step : (near + far) / 2;
    lastStep = Math.abs(next - log);
    log = next;
  }
  return log;
}

/**
 * The yearly rate at which the flows are worth nothing together, counting actual days over 365. Where several rates
 * do, it is the first met going out from zero, on the side of the overall gain or loss.
 */
export function xirr(given: CashFlows): Ratio {
  const paid = given.amounts.some((amount) => amount < 0);
  const received = given.amounts.some((amount) => amount > 0);
  // Valued at nothing: no rate solves it, but every rate tends to a total loss.
  if (paid && !received && given.amounts.includes(0)) return -1;
  if (!paid || !received) return 'one_way';
  if (given.days.every((day) => day === given.days[0])) return 'too_soon';

  const flows = netted(given);
  const signAtZero = Math.sign(worthAt(0, flows).worth);
  if (signAtZero === 0) return 0;
  for (const side of [signAtZero, -signAtZero]) {
    for (let near = 0, far = side * FIRST_STEP; Math.abs(far) <= LAST_STEP; near = far, far *= 2) {
      if (Math.sign(worthAt(far, flows).worth) !== signAtZero)
        return bounded(Math.expm1(refine(flows, near, far, signAtZero)));
    }
  }
  return 'no_solution';
}
