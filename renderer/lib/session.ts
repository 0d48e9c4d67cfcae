import { useLocation } from 'react-router';
import { stateField } from './paths.ts';

/** How long the window stays where it is after a sign-in, before it leads on. */
export const SESSION_PAUSE_MS = 500;

export function sessionPause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, SESSION_PAUSE_MS));
}

/** Where the visitor was going when asked to sign in. Pass it as the state of each link between sign-in pages. */
export function useOnward(): { next: string | undefined } {
  return { next: stateField(useLocation().state, 'next') };
}
