import { lazy, Suspense, type ReactNode } from 'react';
import type { Props } from './missing-detail-dialog.tsx';

// Few members ever see it, and it brings the rules of phone numbers and IBANs with it.
const Loaded = lazy(async () => ({
  default: (await import('./missing-detail-dialog.tsx')).MissingDetailDialog,
}));

/** Asks for a verified phone or a bank account over the order that needs it, which stays as it was. */
export function MissingDetail(props: Props): ReactNode {
  return (
    <Suspense>
      <Loaded {...props} />
    </Suspense>
  );
}
