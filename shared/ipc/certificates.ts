import { z } from 'zod';
import { MAX_FILE_BYTES, MAX_PASTED_LENGTH } from '../certificates/limits.ts';
import type { Statement } from '../certificates/statement.ts';
import { certificateRoutes } from '../contract/certificates.ts';
import { operation } from './operation.ts';

export interface VerifiedCertificate {
  readonly code: string;
  readonly statement: Statement;
  /** Whether a PDF shows what its statement gives, and nothing else. A picture or a text has no page to judge. */
  readonly page: 'intact' | 'changed' | 'unseen';
}

export interface SavedPdf {
  readonly fileName: string;
  /** The texts with characters that the fonts lack. */
  readonly unprintable: readonly string[];
}

export const certificateOperations = {
  /** Null if the member cancels. */
  'certificate.save': operation(certificateRoutes['certificate.issue'].input).returns<SavedPdf | null>(),
  /** The same for the deed of an accepted gift. */
  'certificate.saveDeed': operation(certificateRoutes['certificate.issue'].input).returns<SavedPdf | null>(),
  /** Needs no network. Anything but a genuine statement is refused. */
  'certificate.verify': operation(
    z.union([
      z.object({ text: z.string().max(MAX_PASTED_LENGTH) }),
      z.object({ file: z.instanceof(Uint8Array).refine((file) => file.length <= MAX_FILE_BYTES) }),
    ]),
  ).returns<VerifiedCertificate>(),
};
