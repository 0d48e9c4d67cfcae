import { formatDay } from '#renderer/lib/format.ts';
import type { Span } from '#shared/analytics/growth.ts';
import type { Language } from '#shared/text.ts';
import { DAY_MS, utcDay } from '#shared/time.ts';

export function dayText(day: number, language: Language): string {
  return formatDay(utcDay(day * DAY_MS), language);
}

export function spanText({ from, to }: Span, language: Language): string {
  return `${dayText(from, language)} – ${dayText(to, language)}`;
}
