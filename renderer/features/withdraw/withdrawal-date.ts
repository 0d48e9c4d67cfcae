import { shownZone } from '#renderer/lib/time-zone.ts';
import type { Language } from '#shared/text.ts';

/** DD MMM, YYYY, in the chosen time zone. */
export function withdrawalDate(instant: number, language: Language): string {
  const part = (options: Intl.DateTimeFormatOptions): string =>
    new Date(instant).toLocaleDateString(language, { ...options, timeZone: shownZone.get() });
  return `${part({ day: '2-digit' })} ${part({ month: 'short' })}, ${part({ year: 'numeric' })}`;
}
