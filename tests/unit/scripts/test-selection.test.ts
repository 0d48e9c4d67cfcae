import { expect, test } from 'vitest';
import { servicesFor } from '../../../scripts/lib/test-selection.mjs';

const files = ['tests/unit/money.test.ts', 'tests/api/purchase.test.ts', 'tests/electron/tokens.test.ts'];

test.each([
  ['', true, true],
  ['tests/unit', false, false],
  ['Purchase', true, false],
  ['./tests/api/purchase.test.ts:12', true, false],
  ['/checkout/tests/electron', false, true],
  ['tests\\api', true, false],
  ['.', true, true],
  ['-t money', true, true],
  ['--silent purchase money', true, false],
  ['--project api-sqlite purchase', false, false],
  ['--project=api-postgres', true, false],
  ['--project api-* purchase', true, false],
  ['--project unit --project electron', false, true],
])('vitest %s: PostgreSQL %s, keychain %s', (line, postgres, keychain) => {
  expect(servicesFor(line.split(' ').filter(Boolean), files)).toEqual({ postgres, keychain });
});
