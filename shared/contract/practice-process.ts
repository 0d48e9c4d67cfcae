import { z } from 'zod';

/** A practice server started by the terminal answers only requests that carry the terminal's secret in this header. */
export const TERMINAL_SECRET_HEADER = 'x-cimaise-terminal';

/** From the terminal to its practice server: `start` once, then `stop`, which the process answers by exiting. */
export const practiceCommand = z.discriminatedUnion('type', [
  z.object({ type: z.literal('start'), dataDir: z.string(), secret: z.string() }),
  z.object({ type: z.literal('stop') }),
]);
export type PracticeCommand = z.output<typeof practiceCommand>;

const practiceProgress = z.object({
  step: z.enum(['drawing', 'trading']),
  done: z.int(),
  total: z.int(),
});
export type PracticeProgress = z.output<typeof practiceProgress>;

export const practiceReport = z.discriminatedUnion('type', [
  practiceProgress.extend({ type: z.literal('progress') }),
  z.object({ type: z.literal('ready'), url: z.string() }),
  z.object({ type: z.literal('failed'), reason: z.string() }),
]);
export type PracticeReport = z.output<typeof practiceReport>;
