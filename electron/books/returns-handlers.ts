import type { Handlers } from '../ipc/handlers.ts';
import type { Terminal } from '../terminal.ts';

export function returnsHandlers({ membership, state }: Terminal): Handlers<'returns'> {
  /** A busy worker reads no message, so each calculation shares a flag with it. */
  const stops = new Map<string, Int32Array>();
  return {
    async 'returns.compute'({ id, currency, period }) {
      const account = membership.require();
      const { preferences, clockOffsetMs } = state.now;
      const terms = {
        accountCurrency: account.member.curr,
        currency,
        period,
        method: preferences.costMethod,
        timeZone: preferences.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone,
      };
      const stop = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
      stops.set(id, stop);
      try {
        return await account.read(async (mirror) => {
          // Prices and dividends stop at the last sync, so the days since then would only dilute the yearly rates.
          const { syncedAt } = await mirror.query('status');
          const now = (syncedAt ?? Date.now()) + clockOffsetMs;
          return mirror.report('returns', { ...terms, now }, stop);
        });
      } finally {
        stops.delete(id);
      }
    },
    'returns.cancel'({ id }) {
      const stop = stops.get(id);
      if (stop) Atomics.store(stop, 0, 1);
      return null;
    },
  };
}
