import { z } from 'zod';
import type { MissingRate, Returns } from '../analytics/returns.ts';
import { currencies } from '../money/money.ts';
import { operation } from './operation.ts';

/** Chosen by the window, so that it can cancel a calculation that has not answered. */
const calculation = z.object({ id: z.string().max(64) });

export const returnsOperations = {
  /** From the mirror, by the member's cost method and time zone. Null if it was cancelled. */
  'returns.compute': operation(calculation.extend({ currency: z.enum(currencies) })).returns<
    Returns | MissingRate | null
  >(),
  'returns.cancel': operation(calculation).returns<null>(),
};
