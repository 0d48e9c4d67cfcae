import type { SavedDesk, TerminalState } from './state.ts';

/** Where the member's desk is in `preferences.desks`. */
export function deskKey({ marketplace, member }: TerminalState): string {
  return `${marketplace?.id}/${member?._id}`;
}

export function deskOf(state: TerminalState): SavedDesk | undefined {
  return state.preferences.desks[deskKey(state)];
}
