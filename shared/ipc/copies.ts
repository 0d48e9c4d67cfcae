import { z } from 'zod';
import { nothing } from '../contract/route.ts';
import { newPassphrase, typedSecret, type SecretKind } from './lock.ts';
import { operation } from './operation.ts';

/** One member's books at one marketplace, as this computer holds them. */
export interface LocalCopy {
  readonly id: string;
  /** Only the `current` one is ever synced. The others stay as they are. */
  readonly kind: 'current' | 'set-aside' | 'restored';
  /** Until the copy is open, only a hint of its owner's address: `z•••@e•••.com`. */
  readonly name: string;
  /** What opens it. Null if nothing need be typed. */
  readonly secret: SecretKind | null;
  readonly marketplace: string;
  /** Null for the terminal's own practice market. */
  readonly origin: string | null;
  readonly syncedAt: number;
}

const chosen = z.object({ id: z.string().max(500) });

/** None of these needs a marketplace or a sign-in. */
export const copyOperations = {
  /** The latest sync first. The books of whoever is signed in are left out. */
  'copies.list': operation(nothing).returns<readonly LocalCopy[]>(),
  /** Until it is closed, the books' operations read this copy, and the marketplace's routes are refused. */
  'copies.open': operation(chosen.extend({ secret: typedSecret.default('') })).returns<null>(),
  'copies.close': operation(nothing).returns<null>(),
  'copies.remove': operation(chosen).returns<null>(),
  /** Asks where to save the books on screen. Null if the member cancels. */
  'copies.backUp': operation(z.object({ passphrase: newPassphrase })).returns<{
    readonly fileName: string;
  } | null>(),
  /**
   * Asks for a backup, and adds it to the copies. Null if the member cancels. After `backup_encrypted`, call it again
   * with the passphrase: it then takes the same file.
   */
  'copies.restore': operation(z.object({ passphrase: typedSecret.optional() })).returns<LocalCopy | null>(),
};
