import { setTimeout as sleep } from 'node:timers/promises';
import { routes } from '#shared/contract/routes.ts';
import { underLoad } from './load.ts';
import { median, report } from './report.ts';

export const TRADERS = 8;
const TRADER_PAUSE_MS = 200;
const HEALTH_PAUSE_MS = 20;
const VISITOR_PAUSE_MS = 1000;
const TARGET_MS = 500;

/** Times the requests of traders, of a visitor and of a health check, while some long work goes on. */
export function otherMembers(engine, server, takeTurn) {
  async function during(work) {
    const over = new AbortController();
    const keepAt = (callers, pauseMs, turn) =>
      underLoad(server.url, { callers, signal: over.signal }, async (send, caller) => {
        await turn(send, caller);
        await sleep(pauseMs);
      });
    const list = { path: `${routes['paintings.list'].path}?currency=EURO` };
    const [traders, visitor, health] = await Promise.all([
      keepAt(TRADERS, TRADER_PAUSE_MS, takeTurn),
      keepAt(1, VISITOR_PAUSE_MS, (send) => send(list)),
      keepAt(1, HEALTH_PAUSE_MS, (send) => send({ path: '/health' })),
      work().finally(() => over.abort()),
    ]);
    return { ms: health.ms, waits: [...traders.waits, ...visitor.waits], health: health.waits };
  }

  async function measure(name, work) {
    const { ms, waits, health } = await during(work);
    report(`${engine}: ${name}`, ms / 1000, 's');
    report(`  the slowest of ${waits.length} requests of other members`, Math.max(...waits), 'ms', TARGET_MS);
    report('  their median', median(waits), 'ms');
    report('  the slowest /health', Math.max(...health), 'ms', TARGET_MS);
  }

  return { during, measure };
}
