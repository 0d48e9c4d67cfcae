import type { Membership } from '../account/membership.ts';
import { attempt } from '../background.ts';
import type { Live } from '../live/live.ts';
import type { Connection } from '../marketplace/connection.ts';

/** Brings live events to the alerts of whoever is signed in. */
export function watchForAlerts(connection: Connection, live: Live, membership: Membership): void {
  connection.on('online', () => membership.account?.alerts.askAgain());
  live.on('events', (events) => {
    const { account } = membership;
    if (!account) return;
    void attempt('Raising alerts', account.alerts.observe(events));
    // The account syncs after a reset, and that sync then asks for the alerts.
    if (events.some(({ type }) => type === 'reset')) account.alerts.askAgain();
  });
}
