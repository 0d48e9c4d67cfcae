import type { z } from 'zod';

/** Something that the window may ask of the main process. Its input is validated on arrival. */
export interface Operation<Schema extends z.ZodType = z.ZodType, Output = unknown> {
  readonly input: Schema;
  /** Never set: it only carries the type. */
  readonly output?: { readonly type: Output };
}

export function operation<Schema extends z.ZodType>(
  input: Schema,
): { returns<Output>(): Operation<Schema, Output> } {
  return { returns: () => ({ input }) };
}
