import { z } from 'zod';
import { nothing } from '../contract/route.ts';
import type { Contradiction } from '../register/contradiction.ts';
import type { Text } from '../text.ts';
import { operation } from './operation.ts';

/**
 * Why a check could not vouch for the register, although no two signed pieces contradict each other.
 * - `withdrawn`: the marketplace no longer shows a key.
 * - `refused`: it did not answer all that was asked.
 * - `unproved`: an answer does not rest on the pinned key.
 * - `went_back`: it shows less than it has already signed.
 * - `books_differ`: what it signs is not what the member's own books say.
 * - `shown_differs`: a painting's page shows a deed or terms that are not the logged ones.
 */
export const troubles = [
  'withdrawn',
  'refused',
  'unproved',
  'went_back',
  'books_differ',
  'shown_differs',
] as const;
export type Trouble = (typeof troubles)[number];

export interface CheckedWork {
  readonly painting: string;
  readonly held: number;
  /** The parts on the member's line in the latest seal. */
  readonly sealed: number;
  readonly sealedAt: number | null;
  /** When the next seal becomes overdue. Null if the latest counts all the member's rows. */
  readonly dueAt: number | null;
}

export interface CheckOutcome {
  /** On the marketplace's clock, like every instant here. */
  readonly at: number;
  readonly trouble: Trouble | null;
  /** The address that the member's lines rest on. */
  readonly email: string | null;
  /** Those in which nothing wrong was found. */
  readonly works: readonly CheckedWork[];
}

export interface ShownAlarm {
  readonly foundAt: number;
  readonly found: Contradiction;
  /** One of its pieces is another member's checkpoint. */
  readonly compared: boolean;
}

interface Change {
  readonly before: number;
  readonly after: number;
}

export interface ShownRestore {
  readonly foundAt: number;
  /** Whether the new log says that it follows a restore. */
  readonly declared: boolean;
  readonly parts: readonly (Change & { readonly painting: string })[];
  readonly cents: Change | null;
  readonly read: boolean;
}

export interface RegisterView {
  /** Of the pinned key. Null while the marketplace has shown none. */
  readonly fingerprint: string | null;
  /** Null before the first check. */
  readonly last: CheckOutcome | null;
  /** The years whose closing statement is kept. */
  readonly years: readonly number[];
  readonly titles: Readonly<Record<string, Text>>;
  readonly alarms: readonly ShownAlarm[];
  readonly restores: readonly ShownRestore[];
}

/** `other_log`: one of the two was signed before a restore, so they cannot be compared. */
export type Comparison = 'same' | 'contradicts' | 'other_log';

type Saved = { readonly fileName: string } | null;

/** Those that open a dialog answer null if it is cancelled. */
export const registerOperations = {
  'register.view': operation(nothing).returns<RegisterView>(),
  /** Syncs the books, then checks. */
  'register.check': operation(nothing).returns<RegisterView>(),
  'register.markRestoresRead': operation(nothing).returns<null>(),
  /** `alarm` is its place in the view's list. */
  'register.savePair': operation(z.object({ alarm: z.int().min(0) })).returns<Saved>(),
  'register.saveCheckpoint': operation(nothing).returns<Saved>(),
  'register.compare': operation(nothing).returns<Comparison | null>(),
};
