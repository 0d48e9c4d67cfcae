import { expect } from 'vitest';
import { apiClient } from '#tests/support/api.ts';
import { test } from '#tests/support/market-test.ts';
import { skipWithoutSignals } from '#tests/support/programs.ts';
import { runServerCommand, startServerProcess } from '#tests/support/server-process.ts';

test.skipIf(skipWithoutSignals())(
  'serve prints its address, keeps the marketplace’s id and stops in order',
  async ({ market }) => {
    await using server = await startServerProcess(market.database.args, market.database.env);
    expect((await apiClient(server.url).call('marketplace.info')).id).toBe(
      (await market.call('marketplace.info')).id,
    );
    expect(await server.stop()).toEqual({ code: 0, stdout: `listening on ${server.url}\n`, stderr: '' });
  },
);

test('audit exits 0 on sound books, and 1 naming the difference otherwise', async ({ market }) => {
  const member = await market.addMember();
  const audit = (...args) =>
    runServerCommand(['audit', ...market.database.args, ...args], market.database.env);
  const sound = await audit('--json');
  expect([sound.code, JSON.parse(sound.stdout)]).toMatchObject([0, { ok: true, entries: 1 }]);

  const setWallet = (available) => market.context.db.updateTable('balances').set({ available }).execute();
  await setWallet(1000_01);
  const damaged = await audit();
  expect(damaged.code).toBe(1);
  expect(damaged.stdout).toContain(`${member.id} available EURO is 100001, but should be 100000`);
  await setWallet(1000_00);
});

test('with --json, a missing option is answered in JSON too', async ({ market }) => {
  const credit = ['deposits', 'credit', 'CIM-X', '--amount', '10', '--bank-reference', 'TX-1', '--json'];
  const { code, stdout } = await runServerCommand(credit, market.database.env);
  expect([code, JSON.parse(stdout)]).toEqual([
    1,
    { ok: false, error: "required option '--currency <currency>' not specified" },
  ]);
});

test('a mistake on the command line is explained without a stack', async ({ market }) => {
  const folder = `${market.database.args[1]}/mistyped`;
  for (const [args, env, cause] of [
    [['audit', '--data', folder], {}, 'There is no marketplace in'],
    [['audit'], { DATABASE_URL: 'mysql://localhost/x' }, 'DATABASE_URL: must start with postgres://'],
    [['serve', '--port', '99999'], {}, 'It must be from 0 to 65535.'],
    [['serve', '--practice', '--host', '0.0.0.0'], {}, 'loopback only'],
    [['serve', '--data', folder, '--port', new URL(market.url).port], {}, 'address already in use'],
  ] as const) {
    const { code, stderr } = await runServerCommand(args, env);
    expect(code).toBe(1);
    expect(stderr).toContain(cause);
    expect(stderr).not.toMatch(/^\s+at /m);
  }
});
