import { randomUUID } from 'node:crypto';
import { afterEach, expect, test, vi } from 'vitest';
import { firstPreferences } from '#electron/first-preferences.ts';
import { State } from '#electron/state.ts';
import { CHECK_EVERY_MS, FIRST_CHECK_MS, Updates } from '#electron/updates/updates.ts';
import { choose } from '#server/money/payments/practice-provider.ts';
import { routes } from '#shared/contract/routes.ts';
import { MINUTE_MS, SECOND_MS } from '#shared/time.ts';
import { outcomeOf, valueOf } from '../support/headless.ts';
import { signedIn } from '../support/scene.ts';

afterEach(() => void vi.useRealTimers());

/** The real one needs a packaged app: see tests/e2e/updates.spec.ts. */
function fakeInstaller() {
  return {
    find: vi.fn().mockResolvedValue({ version: '9.0.0', notes: { en: '', fr: '' } }),
    download: vi.fn().mockResolvedValue(undefined),
    install: vi.fn().mockResolvedValue(undefined),
  };
}

async function withUpdateReady(platform = {}) {
  const installer = fakeInstaller();
  const scene = await signedIn({ updateSource: () => Promise.resolve(installer), ...platform });
  const install = () => outcomeOf(scene.terminal.run('updates.install', {}));
  expect(await install()).toBe('update_not_ready');
  await valueOf(scene.terminal.run('updates.check', {}));
  async function expectInstalled() {
    expect(installer.install).not.toHaveBeenCalled();
    expect(await install()).toBe('ok');
    expect(installer.install).toHaveBeenCalledOnce();
  }
  return { ...scene, installer, install, expectInstalled };
}

test('it loads nothing at the start, then checks and downloads by itself, but never installs', async () => {
  vi.useFakeTimers();
  const installer = fakeInstaller();
  installer.find.mockResolvedValueOnce(undefined);
  const source = vi.fn().mockResolvedValue(installer);
  const state = new State('1.0.0', firstPreferences({ languages: ['en'], region: 'US', timeZone: 'UTC' }));
  const updates = new Updates({ source, state } as never);
  await vi.advanceTimersByTimeAsync(FIRST_CHECK_MS - 1);
  expect(source).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(state.now.update.status).toBe('current');
  await vi.advanceTimersByTimeAsync(3 * CHECK_EVERY_MS);
  updates.close();
  expect(state.now.update.status).toBe('ready');
  expect(installer.download).toHaveBeenCalledOnce();
  expect(installer.install).not.toHaveBeenCalled();
});

test('not during a wallet purchase or an order', async () => {
  const { terminal, proxy, reserve, install, expectInstalled } = await withUpdateReady();
  const confirmation = await reserve(2);
  expect(await install()).toBe('update_during_payment');
  await valueOf(terminal.api('purchase.confirm', confirmation, randomUUID()));

  const meanwhile = proxy.interrupt(routes['order.cancel'].path, 'delay', install);
  await terminal.api('order.cancel', { reference_id: confirmation.reference_id }, randomUUID());
  expect(await meanwhile).toBe('update_during_command');
  await expectInstalled();
});

test('a forgotten reservation holds it back only until it expires', async () => {
  const { terminal, reserve, expectInstalled } = await withUpdateReady();
  await reserve(1);
  terminal.state.update({ clockOffsetMs: terminal.state.now.clockOffsetMs + 11 * MINUTE_MS });
  await expectInstalled();
});

test('not during a payment in the browser, even offline or once its screen is left', async () => {
  const scene = await withUpdateReady({ openExternal: () => Promise.resolve() });
  const { terminal, market, proxy, install } = scene;
  const order = { ...scene.order(2), payment_method: 'paypal' } as const;
  const { reference_id } = (await valueOf(terminal.api('purchase.reserve', order, randomUUID()))).data;
  await valueOf(terminal.run('payment.open', { reference_id, method: 'paypal' }));
  proxy.fail(routes['payment.status'].path, 'dropRequest');
  expect(await install()).toBe('update_during_payment');
  proxy.heal();
  await valueOf(terminal.run('payment.leave', { reference_id }));
  expect(await install()).toBe('update_during_payment');

  await choose(market.context, reference_id, 'pay');
  market.clock.advance(5 * SECOND_MS);
  await scene.expectInstalled();
});

test('not while an export or a backup is being saved', async () => {
  const askWhereToSave = vi.fn(async () => void outcomes.push(await install()));
  const outcomes: string[] = [];
  const { terminal, install, expectInstalled } = await withUpdateReady({ askWhereToSave });
  await valueOf(terminal.run('exports.save', { format: 'csv' }));
  await valueOf(terminal.run('copies.backUp', { passphrase: 'for the backup' }));
  expect(outcomes).toEqual(['update_during_export', 'update_during_export']);
  await expectInstalled();
});

test('nothing starts while it installs, and everything works again if that fails', async () => {
  const { terminal, installer, order, install } = await withUpdateReady();
  const start = () =>
    Promise.all([
      outcomeOf(terminal.api('purchase.reserve', order(1), randomUUID())),
      outcomeOf(terminal.run('exports.save', { format: 'csv' })),
    ]);
  let meanwhile;
  installer.install.mockImplementation(async () => {
    meanwhile = [...(await start()), await install()];
    throw new Error('EACCES');
  });
  await install();
  expect(meanwhile).toEqual(['update_restarting', 'update_restarting', 'update_not_ready']);
  expect(terminal.state.now.update).toMatchObject({ failure: { code: 'update_not_installed' } });
  expect(await start()).toEqual(['ok', 'ok']);
});
