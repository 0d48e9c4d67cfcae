import { expect, test } from 'vitest';
import { callingPage } from '#electron/ipc/caller.ts';
import { besideMain } from '#electron/settings/bounds.ts';
import { windowsToShow } from '#electron/windows/list.ts';
import { deskOf } from '#shared/ipc/desk-key.ts';
import { MAX_EXTRA_WINDOWS } from '#shared/ipc/windows.ts';
import { filesHolding } from './support/files.ts';
import { outcomeOf, valueOf } from './support/headless.ts';
import { signedIn } from './support/scene.ts';

const pagesOn = (terminal) => windowsToShow(terminal).map(({ page }) => page);

test('a member’s windows outlive a restart, and show to nobody else, nor behind the lock', async () => {
  const { terminal: first, market, credentials, painting } = await signedIn();
  const page = `/user/chart/${painting.id}`;
  await valueOf(first.run('windows.open', { page }));
  const terminal = await first.restart();
  expect(pagesOn(terminal)).toEqual([page]);
  expect(filesHolding(terminal.home, ['/user/chart/'])).toEqual([]);

  await valueOf(terminal.run('lock.engage', {}));
  expect(pagesOn(terminal)).toEqual([]);
  expect(JSON.stringify(terminal.state.now)).not.toContain(page);
  await valueOf(terminal.run('lock.open', { secret: credentials.password }));
  expect(pagesOn(terminal)).toEqual([page]);

  await valueOf(terminal.run('session.signOut', {}));
  expect(await outcomeOf(terminal.run('windows.open', { page }))).toBe('signed_out');
  const { email, password } = await market.addMember();
  await valueOf(terminal.api('session.signIn', { email, password }));
  expect(pagesOn(terminal)).toEqual([]);
  await valueOf(terminal.api('session.signIn', credentials));
  expect(pagesOn(terminal)).toEqual([page]);
});

test('only the three views open, up to a limit, and no window undoes another’s change to the desk', async () => {
  const { terminal, painting } = await signedIn();
  const open = (page) => terminal.run('windows.open', { page });
  for (const page of ['/settings', '/user/market/primary-market', '/user/chart/', 'user/market'])
    expect(await open(page)).toMatchObject({ ok: false });
  for (let count = 0; count < MAX_EXTRA_WINDOWS; count++) await valueOf(open('/user/market'));
  expect(await outcomeOf(open('/user/workspace'))).toBe('too_many_windows');

  await valueOf(terminal.run('preferences.saveDesk', { watchlist: [painting.id] }));
  await valueOf(terminal.run('preferences.saveDesk', { painting: painting.id }));
  expect(deskOf(terminal.state.now)).toMatchObject({ watchlist: [painting.id], painting: painting.id });
  expect(pagesOn(terminal)).toHaveLength(MAX_EXTRA_WINDOWS);
});

test('a window that goes leaves its own purchase to be resumed, and not another window’s', async () => {
  const { terminal, reserve } = await signedIn();
  await callingPage.run(1, () => reserve(1));
  const { reference_id } = await callingPage.run(2, () => reserve(2));
  terminal.membership.requireAccount().takeOverFromPage(2);
  await valueOf(terminal.run('books.sync', {}));
  await expect.poll(terminal.notices).toMatchObject([{ kind: 'unfinished', reference: reference_id }]);
});

test('a new window goes to the other monitor, or else a step from the main one, and always fits', () => {
  const laptop = { x: 0, y: 25, width: 1440, height: 875 };
  const monitor = { x: -2560, y: 0, width: 2560, height: 1440 };
  const main = { x: 40, y: 40, width: 1280, height: 800 };
  const size = { width: 1200, height: 760 };
  expect(besideMain(main, [laptop, monitor], 1)).toEqual({ x: -2496, y: 64, ...size });
  expect(besideMain(main, [laptop], 0)).toEqual({ x: 72, y: 72, ...size });
  expect(besideMain(main, [laptop], 7)).toEqual({ x: 240, y: 140, ...size });
  const small = { x: 0, y: 0, width: 1024, height: 700 };
  expect(besideMain(small, [small], 0)).toEqual(small);
});
