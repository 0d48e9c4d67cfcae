import type { Transaction } from '#server/platform/context.ts';

/** An example that every practice market gains once, whenever it was made. */
export interface PracticeStep {
  /** Stored once it has run, so it never changes. */
  readonly name: string;
  run(tx: Transaction): Promise<void>;
}
