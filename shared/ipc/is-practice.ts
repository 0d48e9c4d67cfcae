import type { TerminalState } from './state.ts';

export function isPractice({ origin, marketplace }: Pick<TerminalState, 'origin' | 'marketplace'>): boolean {
  return origin === null || marketplace?.practice === true;
}
