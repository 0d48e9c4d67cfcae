import type { PracticeProgress } from '#shared/contract/practice-process.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { isLoopback } from '#shared/rules/addresses.ts';
import type { Endpoint } from './http.ts';

export interface VenueListener {
  progress(progress: PracticeProgress): void;
  /** It had been answering, and died without being asked to stop. */
  crashed(): void;
}

/** Where a marketplace runs: at an address, or in a process of the terminal's own. */
export interface Venue {
  /** Null for the terminal's own practice market, whose port changes. */
  readonly origin: string | null;
  /** A refusal means that trying again cannot help. */
  locate(listener: VenueListener): Promise<Endpoint>;
  stop?(): Promise<void>;
}

/** A venue that is not looked for before `allowed`, nor at all if it was stopped meanwhile. */
export function heldUntil(allowed: Promise<void>, venue: Venue): Venue {
  let stopped = false;
  return {
    origin: venue.origin,
    async locate(listener) {
      await allowed;
      if (stopped) throw new Refusal('offline');
      return venue.locate(listener);
    },
    async stop() {
      stopped = true;
      await venue.stop?.();
    },
  };
}

export function originOrRefusal(address: string): string | Refusal {
  const url = URL.parse(address.includes('://') ? address : `https://${address}`);
  // Comparing with the origin also rules out other schemes, a path, a query and a user name.
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}/`) {
    return new Refusal('bad_address', { address });
  }
  const secure = url.protocol === 'https:' || isLoopback(url.href);
  return secure ? url.origin : new Refusal('insecure_address', { address });
}

export type Reach = (origin: string) => Promise<Endpoint>;

export const reachDirectly: Reach = (origin) => Promise.resolve({ origin });

export function hostedVenue(typed: string, reach = reachDirectly): Venue {
  const address = typed.trim();
  const origin = originOrRefusal(address);
  return origin instanceof Refusal
    ? { origin: address, locate: () => Promise.reject(origin) }
    : { origin, locate: () => reach(origin) };
}
