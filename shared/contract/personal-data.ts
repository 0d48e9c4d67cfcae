import { z } from 'zod';
import { nothing, type Routes } from './route.ts';
import { wireText } from './wire.ts';

const row = z.record(z.string(), z.union([z.string(), z.number(), z.null()]));

const personalData = z.object({
  /** How to read it. */
  about: wireText,
  marketplace: z.string(),
  saved_at: z.string(),
  /** Lists of rows, by subject. More may be added. */
  records: z.record(z.string(), z.array(row)),
});
export type PersonalData = z.output<typeof personalData>;

export const personalDataRoutes = {
  'personalData.read': {
    method: 'GET',
    path: '/member/data',
    summary: 'All that the marketplace keeps about the member, but for secrets and the staff’s own notes',
    access: 'verified',
    input: nothing,
    data: personalData,
  },
} as const satisfies Routes;

export function personalDataFile(data: PersonalData): string {
  return `${JSON.stringify(data, null, 2)}\n`;
}
