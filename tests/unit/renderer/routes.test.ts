import { expect, test } from 'vitest';
import { pages, pagesOf, sectionOf } from '#renderer/shell/pages.ts';
import { windowRoutes } from '#tests/support/window-routes.ts';

test('the tour of every route leaves no page out', () => {
  const declared = new Set(['/', ...pages.map((page) => page.path)]);
  expect(new Set(Object.values(windowRoutes).flat())).toEqual(declared);
});

test('the rail stays short, and leads to every page that a member can open by name', () => {
  const rail = pagesOf('rail');
  expect(rail.length).toBeLessThanOrEqual(9);
  expect(rail.filter(({ guard, top }) => guard === 'member' && !top)).toEqual([]);
  const reached = rail.flatMap(sectionOf);
  const named = pages.filter(({ guard, unlisted, parent }) => guard === 'member' && !unlisted && !parent);
  expect(named.filter((page) => !reached.includes(page))).toEqual([]);
});
