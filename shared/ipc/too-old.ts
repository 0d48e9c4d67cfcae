import { failure, type Failure } from '../failures/failure.ts';
import type { TerminalState } from './state.ts';

/** The refusal of a marketplace that no longer serves this version of the terminal. */
export function tooOld({ version, marketplace, copy }: TerminalState): Failure | undefined {
  const oldest = marketplace?.oldest_terminal;
  if (copy || !oldest) return undefined;
  // `1.2.0-beta` counts as `1.2.0`.
  const older = version.replace(/[-+].*/, '').localeCompare(oldest, 'en', { numeric: true }) < 0;
  return older ? failure('terminal_too_old', { version, oldest }) : undefined;
}
