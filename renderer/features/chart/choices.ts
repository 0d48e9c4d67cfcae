import { changeThisWindow, isExtraWindow, thisWindow } from '#renderer/lib/extra-window.ts';
import { updatePreferences } from '#renderer/lib/preferences.ts';
import { terminalState, useTerminal } from '#renderer/lib/terminal.ts';
import type { Interval } from '#shared/candles/periods.ts';
import type { ChartChoices, ChartRange } from '#shared/ipc/chart.ts';
import type { TerminalState } from '#shared/ipc/state.ts';
import { DAY_MS } from '#shared/time.ts';

/** Each range's length, the intervals at which it can be read, and the one that it falls back on. */
const ranges: Readonly<Record<ChartRange, { days: number; legible: Interval[]; usual: Interval }>> = {
  week: { days: 7, legible: ['hour', 'day'], usual: 'hour' },
  month: { days: 31, legible: ['hour', 'day'], usual: 'day' },
  quarter: { days: 92, legible: ['day', 'week'], usual: 'day' },
  year: { days: 366, legible: ['day', 'week', 'month'], usual: 'week' },
  all: { days: Infinity, legible: ['day', 'week', 'month'], usual: 'month' },
};

/** An extra window has its own, so that two charts can differ. */
function choicesIn(state: TerminalState): ChartChoices {
  return thisWindow(state)?.chart ?? state.preferences.chart;
}

export function useChoices(): ChartChoices {
  return useTerminal(choicesIn);
}

export function choose(change: Partial<ChartChoices>): void {
  const chart = { ...choicesIn(terminalState()), ...change };
  if (isExtraWindow) changeThisWindow({ chart });
  else updatePreferences({ chart });
}

export function chooseRange(range: ChartRange, shown: Interval | undefined): void {
  const { legible, usual } = ranges[range];
  choose({ range, interval: shown && legible.includes(shown) ? shown : usual });
}

export function chooseInterval(interval: Interval, range: ChartRange | null): void {
  choose({ interval, range: range && ranges[range].legible.includes(interval) ? range : null });
}

export function rangeStart(range: ChartRange, now: number): number {
  return Math.max(0, now - ranges[range].days * DAY_MS);
}

export function toggled<T>(list: readonly T[], item: T): T[] {
  return list.includes(item) ? list.filter((each) => each !== item) : [...list, item];
}
