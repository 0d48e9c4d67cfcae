export interface Clock {
  /** Milliseconds since 1970, UTC. */
  now(): number;
}

export const systemClock: Clock = { now: Date.now };

export interface ManualClock extends Clock {
  set(instant: number): void;
  advance(ms: number): void;
}

export function manualClock(start: number): ManualClock {
  let instant = start;
  return {
    now: () => instant,
    set: (to) => void (instant = to),
    advance: (ms) => void (instant += ms),
  };
}
