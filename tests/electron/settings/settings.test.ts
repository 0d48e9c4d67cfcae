import { expect, test } from 'vitest';
import { onScreen } from '#electron/settings/bounds.ts';
import { menuTemplate } from '#electron/settings/menu-template.ts';
import { startMarket } from '#tests/support/market.ts';
import { openHeadless, outcomeOf, valueOf } from '../support/headless.ts';

test('a marketplace is saved only once it has answered, and outlives a restart', async () => {
  await using market = await startMarket();
  await using stopped = await startMarket();
  await stopped.pause();
  const terminal = await openHeadless(market.url);
  const choose = (address) => terminal.run('settings.chooseMarketplace', { address });
  expect(await valueOf(choose(` ${market.url}/ `))).toEqual({ saved: market.url, override: null });
  expect(await outcomeOf(choose(stopped.url))).toBe('no_marketplace');
  expect(await outcomeOf(choose(`${market.url}/shop`))).toBe('bad_address');
  expect(await outcomeOf(choose(''))).toBe('bad_address');

  const again = await terminal.restart();
  expect((await valueOf(again.run('settings.marketplace', {}))).saved).toBe(market.url);
  await again.run('settings.chooseMarketplace', { address: null });
  expect((await again.restart()).platform.settings.server).toBeUndefined();
});

test('a time zone that does not exist is refused', async () => {
  await using market = await startMarket();
  const terminal = await openHeadless(market.url);
  await valueOf(terminal.run('preferences.update', { timeZone: 'Asia/Tokyo' }));
  expect((await terminal.run('preferences.update', { timeZone: 'Mars/Olympus' })).ok).toBe(false);
  expect(terminal.state.now.preferences.timeZone).toBe('Asia/Tokyo');
});

test('a window stays on its display, and comes back to the first when that one is gone', () => {
  const laptop = { x: 0, y: 25, width: 1440, height: 875 };
  const monitor = { x: -2560, y: 0, width: 2560, height: 1440 };
  const bounds = { x: -2000, y: 100, width: 1200, height: 1100 };
  expect(onScreen(bounds, [laptop, monitor], laptop)).toEqual(bounds);
  const centred = { x: 120, y: 25, width: 1200, height: 875 };
  for (const lost of [bounds, { ...bounds, x: 1400 }, { ...bounds, x: 0, y: -300 }])
    expect(onScreen(lost, [laptop], laptop)).toEqual(centred);
});

function menus(changes) {
  const state = { language: 'fr', privacy: false, signedIn: false, mac: false, packaged: true, ...changes };
  const template = menuTemplate(state, { run() {}, open() {}, saveLogs() {} });
  return {
    titles: template.map(({ label }) => label),
    items: template.flatMap(({ submenu }) => submenu as object[]),
  };
}

test('a Mac has its own menus and keys', () => {
  const { titles, items } = menus({ mac: true });
  expect(titles).toEqual(['Cimaise', 'Fichier', 'Édition', 'Affichage', 'Aller', 'Fenêtre', 'Aide']);
  expect(items).toContainEqual(expect.objectContaining({ label: 'Précédent', accelerator: 'CmdOrCtrl+[' }));
  expect(items).toContainEqual({ role: 'paste', label: 'Coller' });
});

test('a packaged terminal has no developer tools, and a visitor no member pages', () => {
  const tools = expect.objectContaining({ role: 'toggleDevTools' });
  expect(menus({ packaged: false }).items).toContainEqual(tools);
  expect(menus({}).items).not.toContainEqual(tools);
  for (const signedIn of [true, false])
    expect(menus({ signedIn }).items).toContainEqual(
      expect.objectContaining({ label: 'Portefeuille', enabled: signedIn }),
    );
});
