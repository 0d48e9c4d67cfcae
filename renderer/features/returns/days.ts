import { formatDay } from '#renderer/lib/format.ts';
import type { Span } from '#shared/analytics/growth.ts';
import type { Language } from '#shared/text.ts';
import { DAY_MS, utcDay } from '#shared/time.ts';

export function dayText(day: number, language: Language): string {
  return formatDay(utcDay(day * DAY_MS), language);
}

/** A return runs from the close of its span's first day, so the days that it covers start with the next. */
export function coveredText({ from, to }: Span, language: Language): string {
  return spanText({ from: Math.min(from + 1, to), to }, language);
}

export function spanText({ from, to }: Span, language: Language): string {
  return `${dayText(from, language)} – ${dayText(to, language)}`;
}
