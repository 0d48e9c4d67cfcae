import { z } from 'zod';
import * as field from '../rules/fields.ts';
import { operation } from './operation.ts';

export const settlementOperations = {
  /** Saves the member's closing statement as a PDF. Null if they cancel. */
  'settlement.save': operation(z.object({ painting_id: field.id })).returns<{
    readonly fileName: string;
  } | null>(),
};
