import { expect, onTestFinished, test } from 'vitest';
import { withdrawalDate } from '#renderer/features/withdraw/withdrawal-date.ts';
import { formatDateTime, formatDay } from '#renderer/lib/format.ts';
import { shownZone } from '#renderer/lib/time-zone.ts';

test.for([
  ['Asia/Tokyo', /^1 Jan 2026, 0?5:30$/, '01 janv., 2026'],
  ['America/Los_Angeles', /^31 Dec 2025, 12:30$/, '31 déc., 2025'],
] as const)('instants follow %s, and calendar days do not', ([zone, shown, withdrawn]) => {
  onTestFinished(() => shownZone.set(undefined));
  shownZone.set(zone);
  const instant = Date.parse('2025-12-31T20:30:00Z');
  expect(formatDateTime(instant, 'en')).toMatch(shown);
  expect(withdrawalDate(instant, 'fr')).toBe(withdrawn);
  expect(formatDay('2025-12-31', 'en')).toBe('31 Dec 2025');
});
