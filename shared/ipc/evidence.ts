import { z } from 'zod';
import { nothing } from '../contract/route.ts';
import type { Verdict } from '../evidence/verify.ts';
import { newPassphrase, typedSecret } from './lock.ts';
import { operation } from './operation.ts';

export interface SavedEvidence {
  readonly fileName: string;
  /** Dossiers, documents and certificates that this computer lacks, or that an archive has no room for. */
  readonly leftOut: number;
  /** The signed statement counts every row of the books, and agrees with them. */
  readonly upToDate: boolean;
}

export interface VerifiedEvidence {
  readonly fileName: string;
  readonly verdict: Verdict;
  /** Whether its key is the one that this terminal knows for its marketplace. Null if either has none. */
  readonly isKnownKey: boolean | null;
}

/** None of these needs the marketplace. Each asks for a file, and answers null if the member cancels. */
export const evidenceOperations = {
  'evidence.save': operation(
    z.object({ passphrase: newPassphrase.optional() }),
  ).returns<SavedEvidence | null>(),
  'evidence.saveVerifier': operation(nothing).returns<{ readonly fileName: string } | null>(),
  /** With a passphrase, it takes the same file again. */
  'evidence.verify': operation(
    z.object({ passphrase: typedSecret.optional() }),
  ).returns<VerifiedEvidence | null>(),
};
