import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { Mirror } from '#electron/books/mirror.ts';
import { Crashes } from '#electron/crashes.ts';
import { testFolder } from './support/folders.ts';
import { outcomeOf, valueOf } from './support/headless.ts';
import { signedIn } from './support/scene.ts';

test('a fourth crash within a minute is a loop, until the first is a minute old', () => {
  let now = 0;
  const crashes = new Crashes(() => now);
  const looping = [0, 10_000, 20_000, 30_000].map((time) => {
    now = time;
    crashes.record();
    return crashes.looping;
  });
  expect(looping).toEqual([false, false, false, true]);
  now = 60_000;
  expect(crashes.looping).toBe(false);
});

test('a worker that dies at every start is given up, with a reason', async () => {
  const script = path.join(testFolder(), 'dies.cjs');
  writeFileSync(script, 'process.exit(1)');
  let crashed = 0;
  const mirror = new Mirror({
    file: '',
    key: '',
    workerFile: () => script,
    setAside() {},
    crashed: () => (crashed += 1),
  });
  await expect(mirror.recovering(() => mirror.query('status'))).rejects.toThrow(/keeps stopping/);
  expect(crashed).toBe(4);
});

test.each([
  ['dropReply', 'done', 2, []],
  ['dropRequest', 'void', 0, [{ kind: 'unfinished', held: { cents: 200_00 } }]],
] as const)(
  'a command in doubt (%s) that the page leaves behind is settled, not sent again',
  async (fault, outcome, parts, stillHeld) => {
    const { terminal, proxy, reserve } = await signedIn();
    const CONFIRM = '/paintings/purchase/confirm';
    const input = await reserve(2);
    proxy.fail(CONFIRM, fault);
    expect(await outcomeOf(terminal.api('purchase.confirm', input, 'the-key'))).toBe('outcome_unknown');
    const sent = proxy.requestsTo(CONFIRM).length;
    proxy.heal();

    terminal.membership.account?.takeOverFromPage();
    await expect.poll(terminal.notices).toMatchObject([{ route: 'purchase.confirm', outcome }, ...stillHeld]);
    await valueOf(terminal.run('books.sync', {}));
    expect((await valueOf(terminal.run('books.portfolio', {}))).quantity).toBe(parts);
    expect(proxy.requestsTo(CONFIRM)).toHaveLength(sent);
  },
);
