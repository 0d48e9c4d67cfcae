import { lazy, Suspense, type ReactNode } from 'react';
import { createStore, useStore } from '#renderer/lib/store.ts';
import { useMember } from '#renderer/lib/terminal.ts';

const PhoneDialog = lazy(async () => ({ default: (await import('./phone-dialog.tsx')).PhoneDialog }));

/** The id of the member who has just verified an address. It outlives that page, which leads on at once. */
export const phoneOfferedTo = createStore<string | null>(null);

/** Offers, once, to confirm the code that was sent to the phone at registration. */
export function PhoneOffer(): ReactNode {
  const member = useMember();
  const offeredTo = useStore(phoneOfferedTo);
  if (!member?.phone || !member.iev || member.ipe || member._id !== offeredTo) return null;
  return (
    <Suspense>
      <PhoneDialog phone={member.phone} onClose={() => phoneOfferedTo.set(null)} />
    </Suspense>
  );
}
