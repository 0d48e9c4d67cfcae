import { z } from 'zod';
import { tolerant } from '../contract/growth.ts';
import { screenedWork } from '../contract/screener.ts';
import { screen } from '../screener/screen.ts';
import { operation } from './operation.ts';

export const screenFormats = ['csv', 'xlsx'] as const;

export const screenerOperations = {
  /** Asks where to save the rows that the window shows, as it has them. Null if the member cancels. */
  'screener.save': operation(
    screen.pick({ columns: true, period: true }).extend({
      format: z.enum(screenFormats),
      works: z.array(tolerant(screenedWork)),
      portfolio: z.number().nullable(),
    }),
  ).returns<{ readonly fileName: string } | null>(),
};
