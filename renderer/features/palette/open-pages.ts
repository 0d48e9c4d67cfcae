import type { Page } from '#renderer/lib/feature.ts';

/** The pages that can be opened by name: those that need no subject, and whose guard lets this user in. */
export function openPages(pages: readonly Page[], signedIn: boolean): Page[] {
  const allowed = signedIn ? ['public', 'signedIn', 'member'] : ['public', 'guest'];
  return pages.filter(
    ({ path, guard, unlisted }) => !unlisted && !path.includes(':') && allowed.includes(guard),
  );
}
