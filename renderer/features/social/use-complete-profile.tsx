import { lazy, Suspense, useState, type ReactNode } from 'react';
import { refreshQueries } from '#renderer/lib/queries.ts';
import { useMember } from '#renderer/lib/terminal.ts';

// Few members ever see it, and it brings the list of countries with it.
const Dialog = lazy(async () => ({
  default: (await import('./complete-profile-dialog.tsx')).CompleteProfileDialog,
}));

export interface ProfileCompletion {
  /** To render outside any form. */
  readonly dialog: ReactNode;
  /** Runs `next` now if the profile is complete, and otherwise once the member has completed it. */
  readonly whenComplete: (next: () => void) => void;
}

/** For a page that takes orders. By default it asks on arrival, since even a quote needs a complete profile. */
export function useCompleteProfile({ onArrival = true } = {}): ProfileCompletion {
  const incomplete = Boolean(useMember()?.missing.length);
  const [asking, setAsking] = useState<{ next?: () => void } | null>(incomplete && onArrival ? {} : null);
  const done = (): void => {
    setAsking(null);
    refreshQueries();
    asking?.next?.();
  };
  return {
    dialog: asking && (
      <Suspense>
        <Dialog onDone={done} onClose={() => setAsking(null)} />
      </Suspense>
    ),
    whenComplete: (next) => (incomplete ? setAsking({ next }) : next()),
  };
}
