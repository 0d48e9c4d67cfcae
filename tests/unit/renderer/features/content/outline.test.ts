import { expect, test } from 'vitest';
import { matching, outline, splitTitle } from '#renderer/features/content/outline.ts';
import { checkMarkdown } from '#server/office/content/check-markdown.ts';
import { faqs } from '#server/platform/content/defaults/faqs.ts';
import { lexique } from '#server/platform/content/defaults/lexique.ts';

test('headings make entries and groups, and each entry keeps the page’s link definitions', () => {
  const { intro, entries } = outline(
    'Hello\n\n## Money\n\n### Fees?\n\nSee [terms].\n\n## Alone?\n\nYes\n\n### Detail\n\n```\n## code\n```\n\n[terms]: /terms',
  );
  expect(intro).toMatch(/^Hello/);
  expect(entries.map(({ group, title }) => [group, title])).toEqual([
    ['Money', 'Fees?'],
    ['', 'Alone?'],
  ]);
  expect(entries[0]?.markdown).toBe('See [terms].\n\n[terms]: /terms');
  expect(splitTitle('# Our *house*\n\nText')).toEqual({ title: 'Our house', body: '\n\nText' });
});

test('a search ignores accents, case, apostrophes and the order of words', () => {
  const titles = (search) => matching(outline(lexique.fr).entries, search).map(({ title }) => title);
  expect(titles("  ARRETE date d'a")).toEqual(['Date d’arrêté']);
  expect(titles('OEUVRE atelier')).toEqual(['Provenance']);
});

test.each([[faqs], [lexique]])(
  'a default text has the same entries in both languages, and would import',
  ({ en, fr }) => {
    expect(outline(fr).entries).toHaveLength(outline(en).entries.length);
    expect(checkMarkdown(en + fr).faults).toEqual([]);
    expect(fr).not.toMatch(/'| [:;!?]/);
  },
);
