import type { Language } from '#shared/text.ts';

/** DD MMM, YYYY, in the computer's time zone. */
export function withdrawalDate(instant: number, language: Language): string {
  const date = new Date(instant);
  const month = date.toLocaleDateString(language, { month: 'short' });
  return `${String(date.getDate()).padStart(2, '0')} ${month}, ${date.getFullYear()}`;
}
