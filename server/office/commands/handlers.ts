import type { commands } from '#shared/office/commands.ts';
import { depositHandlers } from './deposits.ts';
import { dividendHandlers } from './dividends.ts';
import type { Handlers } from './handler.ts';
import { waitingHandlers } from './waiting.ts';

/** A command without a handler does not compile. */
export const commandHandlers: Handlers<typeof commands> = {
  ...dividendHandlers,
  ...depositHandlers,
  ...waitingHandlers,
};
