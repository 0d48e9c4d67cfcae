import { expect, onTestFinished, test } from 'vitest';
import { formatDate, formatDateTime, formatDay } from '#renderer/lib/format.ts';
import { shownZone } from '#renderer/lib/time-zone.ts';

test.for([
  ['Asia/Tokyo', /^1 Jan 2026, 0?5:30$/, '1 janv. 2026'],
  ['America/Los_Angeles', /^31 Dec 2025, 12:30$/, '31 déc. 2025'],
] as const)('instants follow %s, and calendar days do not', ([zone, shown, inFrench]) => {
  onTestFinished(() => shownZone.set(undefined));
  shownZone.set(zone);
  const instant = Date.parse('2025-12-31T20:30:00Z');
  expect(formatDateTime(instant, 'en')).toMatch(shown);
  expect(formatDate(instant, 'fr')).toBe(inFrench);
  expect(formatDay('2025-12-31', 'en')).toBe('31 Dec 2025');
});
