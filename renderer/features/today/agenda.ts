import type { Order } from '#shared/contract/orders.ts';
import type { SavedDesk, Visit } from '#shared/ipc/state.ts';
import type { Money } from '#shared/money/money.ts';
import { DAY_MS, MINUTE_MS } from '#shared/time.ts';

/** Coming back sooner than this continues the same visit. */
const VISIT_GAP_MS = 30 * MINUTE_MS;
const EXPIRING_MS = 3 * DAY_MS;

export function lastVisit(visits: SavedDesk['visits'], now: number): Visit | undefined {
  return visits && (now - visits.latest.at >= VISIT_GAP_MS ? visits.latest : visits.previous);
}

export interface OrderInNeed {
  readonly order: Order;
  /** Another member's better price, if there is one. */
  readonly best: Money | undefined;
  /** Set if that is soon. */
  readonly expiresAt: number | undefined;
}

/** The open orders that are outbid or about to expire, the soonest to expire first. */
export function ordersInNeed(
  orders: readonly Order[],
  outbid: readonly { reference_id: string; best: Money }[],
  now: number,
): OrderInNeed[] {
  const better = new Map(outbid.map(({ reference_id, best }) => [reference_id, best]));
  return orders
    .filter(({ state, expires_at }) => state === 'OPEN' && (expires_at ?? Infinity) > now)
    .map((order) => ({
      order,
      best: better.get(order.reference_id),
      expiresAt:
        order.expires_at !== null && order.expires_at - now <= EXPIRING_MS ? order.expires_at : undefined,
    }))
    .filter(({ best, expiresAt }) => best !== undefined || expiresAt !== undefined)
    .toSorted((a, b) => (a.expiresAt ?? Number.MAX_SAFE_INTEGER) - (b.expiresAt ?? Number.MAX_SAFE_INTEGER));
}
