import { formatCount } from '#shared/money/format.ts';
import { formatTime } from '../lib/format.ts';
import { token } from '../lib/theme.ts';

/** Loads the fonts and the locale data while the main process is still opening, so that the first page is laid out once. */
export function warmUp(): void {
  for (const family of ['--sans', '--serif'])
    document.fonts.load(`1em ${token(family)}`).catch(() => undefined);
  formatCount(0, 'en');
  formatTime(0, 'en');
}
