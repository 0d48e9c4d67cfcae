import { matchPath, useLocation } from 'react-router';
import { pages } from '../features/index.ts';
import type { MenuName, Page } from '../lib/feature.ts';
import { HOME_PATH } from '../lib/paths.ts';

export { pages };

export function pagesOf(menu: MenuName): Page[] {
  const rank = (page: Page): number => page.menus?.[menu] ?? 0;
  return pages.filter((page) => page.menus?.[menu] !== undefined).toSorted((a, b) => rank(a) - rank(b));
}

/** The rail's entry that a page belongs to, then the pages under that entry. */
export function sectionOf({ path, section }: Page): Page[] {
  const entry = section?.path ?? path;
  return pages
    .filter((page) => (page.section?.path ?? page.path) === entry)
    .toSorted((a, b) => (a.section?.rank ?? 0) - (b.section?.rank ?? 0));
}

export function useCurrentPage(): Page | undefined {
  const { pathname } = useLocation();
  return pages.find((page) => matchPath(page.path, pathname === '/' ? HOME_PATH : pathname));
}
