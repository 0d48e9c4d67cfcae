import { z } from 'zod';
import { nothing } from '../contract/route.ts';
import { operation } from './operation.ts';

/** What a member types to open their books: their password, or a passphrase if the terminal knows of none. */
export type SecretKind = 'password' | 'passphrase';

export const MIN_PASSPHRASE_LENGTH = 8;
export const MAX_SECRET_LENGTH = 1000;

export const typedSecret = z.string().max(MAX_SECRET_LENGTH);
export const newPassphrase = typedSecret.min(MIN_PASSPHRASE_LENGTH);

/** In minutes; 0 for never. */
export const idleTimes = [1, 5, 15, 60, 0] as const;
export const FIRST_IDLE_TIME = 15;

/** None of these needs the marketplace. */
export const lockOperations = {
  /** Closes any open copy, and locks whoever is signed in. */
  'lock.engage': operation(nothing).returns<null>(),
  'lock.open': operation(z.object({ secret: typedSecret })).returns<null>(),
  /** For a member who lacks the secret: a locked terminal logs out, and a sign-in goes on with new books or ends. */
  'lock.giveUp': operation(nothing).returns<null>(),
  /** `current` is needed once the books have a secret. */
  'lock.setPassphrase': operation(
    z.object({ passphrase: newPassphrase, current: typedSecret.default('') }),
  ).returns<null>(),
};
