import type { LiveEvent } from '../contract/events.ts';
import type { Data, Input, RoutesWith } from '../contract/routes.ts';
import type { Result } from '../failures/failure.ts';
import type { Text } from '../text.ts';
import type { MenuCommand } from './desktop.ts';
import type { OperationInput, OperationName, OperationOutput } from './operations.ts';
import type { TerminalState } from './state.ts';

export type WindowRoute = RoutesWith<{ window: string }>;

export interface Answer<Name extends WindowRoute> {
  /** A sign-in answers with its state alone, once `TerminalState.member` is set. */
  readonly data: Name extends RoutesWith<{ window: 'signIn' }> ? { readonly iev: 0 | 1 } : Data<Name>;
  readonly message: Text | null;
  /** When a kept answer was received, if the marketplace could not be reached; null for a fresh one. */
  readonly keptAt: number | null;
  /** How many items this version could not read, and left out of the answer's lists. */
  readonly leftOut?: number | undefined;
}

export interface TerminalEvents {
  state: TerminalState;
  /** The mirror changed, or is now another member's. `prices` if the member has no new row. */
  books: 'all' | 'prices';
  /** The marketplace's events, each once and in order. */
  live: readonly LiveEvent[];
  /** A `cimaise://` link was opened: the path of the page to show. */
  navigate: string;
  /** An item of the native menus was chosen, or a link in an extra window. A page is for the main window. */
  command: { readonly id: MenuCommand } | { readonly page: string; readonly paintingId?: string | undefined };
}

/** `window.cimaise`: the window's only way out. */
export interface Bridge {
  run<Name extends OperationName>(
    name: Name,
    input: OperationInput<Name>,
  ): Promise<Result<OperationOutput<Name>>>;
  /** A command needs a `key`, made once for each thing that the member means to do. */
  api<Name extends WindowRoute>(name: Name, input: Input<Name>, key?: string): Promise<Result<Answer<Name>>>;
  /** Returns the function that stops listening. */
  on<Name extends keyof TerminalEvents>(
    name: Name,
    listener: (event: TerminalEvents[Name]) => void,
  ): () => void;
}

/** The window loads from this origin. */
export const APP_ORIGIN = 'app://cimaise';

/** The window gets a marketplace's file (`files/…`) from the disk cache at this prefix. */
export const MEDIA_PREFIX = `${APP_ORIGIN}/media/`;
