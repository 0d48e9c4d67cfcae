import { expect, test } from 'vitest';
import { openHeadless, outcomeOf } from '../support/headless.ts';

/** Its address is refused, so a call that passed the gate would fail as `bad_address`, with no network used. */
const openGate = () => openHeadless('not an address');

const order = { painting_id: 'a', total_part: 1, payment_method: 'smart_amount' };

test.each(['nothing', 'constructor', '__proto__', 'session.refresh', 'account.profile', 7, undefined])(
  '%s is neither an operation nor a route of the window',
  async (name) => {
    const { gate } = await openGate();
    expect(await outcomeOf(gate.run(name, {}))).toBe('forbidden');
    expect(await outcomeOf(gate.api(name, {}))).toBe('forbidden');
  },
);

test.each([
  ['run', 'preferences.update', { language: 'de' }, 'language'],
  ['run', 'books.history', { tab: 'PURCHASE', offset: 0, limit: 501 }, 'limit'],
  ['api', 'paintings.list', { limit: -1 }, 'limit'],
  ['api', 'purchase.quote', { ...order, total_part: 1.5 }, 'total_part'],
  ['api', 'purchase.reserve', order, 'key'],
] as const)('%s %s refuses %j, naming %s', async (method, name, input, field) => {
  const { gate } = await openGate();
  expect(await gate[method](name, input)).toMatchObject({
    failure: { code: 'invalid_input', fields: { [field]: expect.anything() } },
  });
});

test('a bad address is a failed connection that gives its reason', async () => {
  const { api, state } = await openGate();
  expect(await outcomeOf(api('artists.ticker', {}))).toBe('bad_address');
  expect(state.now.connection).toMatchObject({
    status: 'failed',
    reason: { en: expect.stringContaining('not an address') },
  });
});

test('a preference left undefined keeps its value', async () => {
  const { run, state } = await openGate();
  await run('preferences.update', { theme: 'light', language: undefined });
  expect(state.now.preferences).toMatchObject({ theme: 'light', language: 'en' });
});

test('a bug reaches the window as `unexpected`, without its details', async () => {
  const { run, state } = await openGate();
  state.once('state', () => {
    throw new Error('a planted bug');
  });
  const result = await run('preferences.update', { theme: 'light' });
  expect(result).toMatchObject({ failure: { code: 'unexpected' } });
  expect(JSON.stringify(result)).not.toContain('planted');
});
