import type { Transaction } from '#server/platform/context.ts';

/** An example that every practice market gains once, whenever it was made. */
export interface PracticeStep {
  /** Stored to record that the step has run: never rename a step. */
  readonly name: string;
  run(tx: Transaction): Promise<void>;
}
