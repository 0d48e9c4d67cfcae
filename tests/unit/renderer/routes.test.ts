import { expect, test } from 'vitest';
import { pages } from '#renderer/shell/pages.ts';
import { windowRoutes } from '#tests/support/window-routes.ts';

test('the tour of every route leaves no page out', () => {
  const declared = new Set(['/', ...pages.map((page) => page.path)]);
  expect(new Set(Object.values(windowRoutes).flat())).toEqual(declared);
});
