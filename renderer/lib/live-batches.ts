import type { LiveEvent, Trade } from '#shared/contract/events.ts';

export const MAX_WAITING_EVENTS = 2000;

/** Events with the same key describe the same thing, so only the latest matters. */
function keyOf(event: LiveEvent): unknown {
  if (event.type === 'trade' || event.type === 'activity') return event;
  return 'painting_id' in event ? `${event.type}/${event.painting_id}` : event.type;
}

/** Gathers events until the next frame. A hidden window has no frames: past a limit, all become one `reset`. */
export function batchByFrame(
  nextFrame: (draw: () => void) => unknown,
  deliver: (batch: readonly LiveEvent[]) => void,
): (events: readonly LiveEvent[]) => void {
  const waiting = new Map<unknown, LiveEvent>();
  function flush(): void {
    const batch = [...waiting.values()];
    waiting.clear();
    deliver(batch);
  }
  return (events) => {
    if (waiting.size === 0 && events.length > 0) nextFrame(flush);
    for (const arrived of events) {
      const event: LiveEvent = waiting.size < MAX_WAITING_EVENTS ? arrived : { type: 'reset' };
      if (event.type === 'reset') waiting.clear();
      waiting.delete(keyOf(event));
      waiting.set(keyOf(event), event);
    }
  };
}

/** Puts new trades, oldest first, on a tape that has the newest first. Undefined if that would leave a gap. */
export function extendTape(
  tape: readonly Trade[],
  trades: readonly Trade[],
  limit: number,
): Trade[] | undefined {
  const last = tape[0]?.seq ?? 0;
  const added = trades.filter((trade) => trade.seq > last);
  if (added.some((trade, index) => trade.seq !== last + index + 1)) return undefined;
  return [...added.toReversed(), ...tape].slice(0, limit);
}
