import { attempt } from '../background.ts';
import type { Terminal } from '../terminal.ts';

/** Brings live events to the alerts of whoever is signed in. */
export function watchForAlerts({
  connection,
  live,
  membership,
}: Pick<Terminal, 'connection' | 'live' | 'membership'>): void {
  connection.on('online', () => membership.account?.alerts.doubt());
  live.on('events', (events) => {
    const { account } = membership;
    if (!account) return;
    void attempt('Raising alerts', account.alerts.observe(events));
    // The account syncs after a reset, and that sync then asks for the prices.
    if (events.some(({ type }) => type === 'reset')) account.alerts.doubt();
  });
}
