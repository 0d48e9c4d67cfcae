import { expect, test } from 'vitest';
import { withoutUnusedRules } from '../../../scripts/lib/blueprint-styles.mjs';

const trimmed = (selector) =>
  withoutUnusedRules(`@layer blueprint{${selector}{color:red}}`, 'Classes.BUTTON, Classes.POPOVER, ICON');

test.each([
  '.bp6-button',
  '.bp6-button.bp6-intent-danger',
  '.bp6-popover-enter-active>.bp6-popover',
  '.bp6-button:not(.bp6-slider)',
  '.bp6-icon:not(:empty):before',
  'body',
])('%s is kept', (selector) => expect(trimmed(selector)).toContain(selector));

test.each(['.bp6-slider', '.bp6-navbar .bp6-button', '.bp6-button-group', '.bp6-icon-add:before'])(
  '%s is left out',
  (selector) => expect(trimmed(selector)).toBe('@layer blueprint{}'),
);

test('a rule keeps the selectors that can match, and our own rules are untouched', () => {
  expect(trimmed('.bp6-slider,.bp6-button')).toBe('@layer blueprint{.bp6-button{color:red}}');
  expect(withoutUnusedRules('.bp6-slider{color:red}', '')).toBe('.bp6-slider{color:red}');
});
