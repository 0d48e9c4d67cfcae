import { nothing } from '../contract/route.ts';
import type { Failure } from '../failures/failure.ts';
import type { Text } from '../text.ts';
import { operation } from './operation.ts';

export interface Release {
  readonly version: string;
  /** Plain text; empty if the release has none. */
  readonly notes: Text;
}

/** `manual`: an archive, npm or a checkout. `noFeed`: built without a feed and its key. */
export type UpdatesOff = 'manual' | 'noFeed';

export type UpdateState =
  | { readonly status: 'idle' | 'checking' | UpdatesOff }
  | { readonly status: 'current'; readonly checkedAt: number }
  | { readonly status: 'downloading'; readonly release: Release; readonly percent: number }
  | { readonly status: 'ready' | 'installing'; readonly release: Release }
  | { readonly status: 'failed'; readonly failure: Failure };

export const updateOperations = {
  /** Ends once `TerminalState.update` holds the outcome, which may be a download away. */
  'updates.check': operation(nothing).returns<null>(),
  /** The member's consent: installs the downloaded release and restarts, unless that would interrupt something. */
  'updates.install': operation(nothing).returns<null>(),
};
