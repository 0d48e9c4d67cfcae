import { failure, type Failure } from './failures/failure.ts';

/** Stands for any masked figure. Its length is fixed, so that it does not give away a size. */
export const MASK = '•••••';

/** The same failure, without the member's own holding or debt. */
export function masked(refused: Failure): Failure {
  if (refused.code === 'parts_not_held') return failure('parts_not_held', { available: MASK });
  return refused.code === 'in_debt' ? failure('in_debt', { amount: MASK }) : refused;
}
