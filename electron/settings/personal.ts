import type { z } from 'zod';
import { chartChoices } from '#shared/ipc/chart.ts';
import { preferences, type Preferences } from '#shared/ipc/state.ts';

/** The preferences that belong to a member, and so are kept in their vault rather than in the settings. */
export const personal = preferences
  .pick({ desks: true, lockAfterMinutes: true, taxChoices: true })
  .extend({ compared: chartChoices.shape.compared });
export type Personal = z.output<typeof personal>;

export const NOBODY: Personal = { desks: {}, compared: [] };

export function personalPart({ desks, lockAfterMinutes, taxChoices, chart }: Preferences): Personal {
  return { desks, lockAfterMinutes, taxChoices, compared: chart.compared };
}

export function withPersonal(
  shared: Preferences,
  { desks, lockAfterMinutes, taxChoices, compared }: Personal,
): Preferences {
  return { ...shared, desks, lockAfterMinutes, taxChoices, chart: { ...shared.chart, compared } };
}

/** Without a member's own, or the address that the sign-in form remembers. */
export function anonymous(all: Preferences): Preferences {
  return { ...withPersonal(all, NOBODY), rememberedEmail: '' };
}
