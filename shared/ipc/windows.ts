import { z } from 'zod';
import { screen } from '../screener/screen.ts';
import { chartChoices } from './chart.ts';
import { operation } from './operation.ts';

/** Beside the main one. Each is a process of its own. */
export const MAX_EXTRA_WINDOWS = 8;

const rectangle = z.object({ x: z.int(), y: z.int(), width: z.int().min(1), height: z.int().min(1) });
export type Rectangle = z.output<typeof rectangle>;

/** A window as it was left. `bounds` are those that it has when it is not maximised. */
export const placement = z.object({ bounds: rectangle, maximized: z.boolean() });
export type Placement = z.output<typeof placement>;

/** A workspace, a chart or the screener, in a window of its own. */
export const extraWindow = z.object({
  id: z.uuid(),
  page: z.string().regex(/^\/user\/(?:market|workspace(?:\?painting=[\w%-]{1,200})?|chart\/[\w%-]{1,200})$/),
  chart: chartChoices,
  screen: screen.optional(),
  placement: placement.optional(),
});
export type ExtraWindow = z.output<typeof extraWindow>;

export const windowOperations = {
  'windows.open': operation(extraWindow.pick({ page: true, screen: true })).returns<null>(),
  /** Keeps what an extra window shows apart from the others. */
  'windows.change': operation(
    extraWindow.pick({ id: true, chart: true, screen: true }).partial({ chart: true }),
  ).returns<null>(),
  /** An extra window keeps its page, and its links open in the main one. */
  'windows.showInMain': operation(
    z.object({ page: z.string().startsWith('/').max(2000), paintingId: z.string().max(64).optional() }),
  ).returns<null>(),
};
