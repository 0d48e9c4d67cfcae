import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer, request as forward } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { APP_ORIGIN, MEDIA_PREFIX } from '#shared/ipc/bridge.ts';
import { startProxy } from '#tests/electron/support/proxy.ts';
import { PASSWORD, registrationForm } from '#tests/support/api.ts';
import { startMarket } from '#tests/support/market.ts';
import { test } from '#tests/support/terminal.ts';
import { IBAN } from '#tests/support/withdrawals.ts';

const root = path.join(import.meta.dirname, '../..');

async function listen(stack: AsyncDisposableStack, answer) {
  const server = createServer(answer);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  stack.defer(() => server.close().closeAllConnections());
  return { server, host: `127.0.0.1:${(server.address() as AddressInfo).port}` };
}

/** Through the main process, since Playwright cannot drive a page again once it has crashed. */
function inPage({ app }, source: string) {
  return app.evaluate(
    ({ BrowserWindow }, text) => BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(text),
    source,
  );
}

/** Ends when the page is back, or the member has been asked what to do. */
function crashPage({ app }) {
  return app.evaluate(
    ({ BrowserWindow, dialog }) =>
      new Promise((resolve) => {
        const { webContents } = BrowserWindow.getAllWindows()[0];
        dialog.showMessageBox = (_window, { message }) => new Promise(() => resolve(message));
        webContents.once('did-finish-load', () => resolve('reloaded'));
        process.kill(webContents.getOSProcessId(), 'SIGKILL');
      }),
  );
}

async function saveLogs(terminal) {
  const file = path.join(terminal.home, 'report.txt');
  writeFileSync(file, '');
  await terminal.answerSaveDialog(file);
  const label = await terminal.app.evaluate(({ Menu }) => {
    const item = Menu.getApplicationMenu().getMenuItemById('saveLogs');
    item.click();
    return item.label;
  });
  await expect.poll(() => readFileSync(file, 'utf8')).toContain('on Electron');
  return { label, report: readFileSync(file, 'utf8') };
}

test('the page reaches no server, file or token, while the main process goes through the system’s proxy', async ({
  launch,
}) => {
  await using stack = new AsyncDisposableStack();
  const market = stack.use(await startMarket());
  const tap = await startProxy(market.url);
  stack.defer(tap.stop);
  const proxied: string[] = [];
  const proxy = await listen(stack, (request, response) => {
    if (!request.url.startsWith(`${tap.url}/`)) return void response.destroy();
    proxied.push(new URL(request.url).pathname);
    const { method, headers } = request;
    const onward = forward(request.url, { method, headers }, (answer) =>
      answer.pipe(response.writeHead(Number(answer.statusCode), answer.headers)),
    );
    request.pipe(onward.on('error', () => response.destroy()));
  });
  const heard: string[] = [];
  const target = await listen(stack, (_request, response) => response.end());
  target.server.on('connection', () => heard.push('tcp'));
  const udp = stack.use(createSocket('udp4', () => heard.push('udp')));
  await once(udp.bind(0, '127.0.0.1'), 'listening');

  // The target is exempt from the proxy, which so cannot be what keeps the page from it.
  const terminal = await launch({
    server: tap.url,
    args: [`--proxy-server=${proxy.host}`, `--proxy-bypass-list=<-loopback>;${target.host}`],
  });
  stack.defer(terminal.close);
  const { app, page, home } = terminal;
  const { email, password } = await market.addMember();

  await test.step('requests and the stream of events pass the proxy, and no token reaches the page', async () => {
    const answers = [
      await terminal.bridge('api', 'session.signIn', { email, password }),
      await terminal.bridge('run', 'books.sync'),
    ];
    expect(answers).toMatchObject([{ ok: true }, { ok: true }]);
    const state = () => terminal.bridge('run', 'terminal.state');
    await expect.poll(state).toMatchObject({ value: { live: 'fresh' } });
    // A background request may have reached the proxy and not yet the server.
    await expect(() => expect(new Set(proxied)).toEqual(new Set(tap.seen.map((each) => each.path)))).toPass();
    const stores = await page.evaluate(
      '[{ ...localStorage }, { ...sessionStorage }, document.body.innerHTML]',
    );
    const shown = JSON.stringify([answers, await state(), stores]);
    expect(tap.tokens()).toHaveLength(2);
    expect(tap.tokens().filter((token) => shown.includes(token))).toEqual([]);
  });

  await test.step('no way out of the page reaches a listening server', async () => {
    await page.evaluate(`(async () => {
      const url = 'http://${target.host}/';
      const added = (tag, fields) => document.body.appendChild(Object.assign(document.createElement(tag), fields));
      const peer = new RTCPeerConnection({ iceServers: [{ urls: 'stun:127.0.0.1:${udp.address().port}' }] });
      peer.createDataChannel('out');
      const tries = [
        () => peer.setLocalDescription(),
        () => fetch(url, { mode: 'no-cors' }),
        () => import(url),
        () => navigator.sendBeacon(url),
        () => new WebSocket('ws://${target.host}/'),
        () => new EventSource(url),
        () => ['img', 'script', 'iframe', 'video'].map((tag) => added(tag, { src: url })),
        () => ['stylesheet', 'prefetch'].map((rel) => added('link', { rel, href: url })),
        () => added('form', { action: url }).submit(),
        () => open(url),
      ];
      await Promise.allSettled(tries.map(async (each) => each()));
      await new Promise((resolve) => setTimeout(resolve, 500));
    })()`);
    // Beneath the page's policy, its session refuses too.
    const beneath = await app.evaluate(
      ({ session }, url) => session.defaultSession.fetch(url).then(() => 'fetched', String),
      `http://${target.host}/`,
    );
    expect(beneath).toContain('ERR_BLOCKED_BY_CLIENT');
    expect(heard).toEqual([]);
    await fetch(`http://${target.host}/`);
    expect(heard).toEqual(['tcp']);
  });

  await test.step('a file outside the page’s folder cannot be read', async () => {
    const planted = path.join(home, 'planted.svg');
    writeFileSync(planted, '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
    const climb = path.relative(path.join(root, 'dist/renderer'), planted).replaceAll(path.sep, '/');
    const ours = [climb, planted, '../planted.svg'].flatMap((way) =>
      [way, encodeURIComponent(way), way.replaceAll('..', '%2e%2e'), way.replaceAll('/', '%5c')].flatMap(
        (spelling) => [`${APP_ORIGIN}/${spelling}`, MEDIA_PREFIX + spelling],
      ),
    );
    const statuses = await app.evaluate(
      ({ net }, urls) => Promise.all(urls.map(async (url) => (await net.fetch(url)).status)),
      ours,
    );
    expect(new Set(statuses)).toEqual(new Set([404]));
    const loads = (source) =>
      page.evaluate(
        `Object.assign(new Image(), { src: ${JSON.stringify(source)} }).decode().then(() => true, () => false)`,
      );
    expect(await loads(pathToFileURL(planted).href)).toBe(false);
    expect(await loads(`data:image/svg+xml,${encodeURIComponent(readFileSync(planted, 'utf8'))}`)).toBe(true);
  });

  await test.step('the window’s place is saved without closing it', async () => {
    await terminal.resize(1000, 700);
    const saved = () =>
      JSON.parse(readFileSync(path.join(home, 'settings.json'), 'utf8')).window?.bounds.width;
    const width = await app.evaluate(
      ({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]?.getBounds().width,
    );
    await expect.poll(saved).toBe(width);
  });
});

test('the page, the mirror’s worker and the practice server each recover, and the saved logs hold no secret', async ({
  launch,
}) => {
  test.skip(process.platform === 'win32', 'Windows cannot pause a process');
  test.slow();
  const terminal = await launch();
  const { app } = terminal;
  const ask = (method, ...args) => inPage(terminal, `cimaise.${method}(...${JSON.stringify(args)})`);
  const api = async (name, input = {}, key = 'none') => {
    const result = await ask('api', name, input, key);
    expect(result).toMatchObject({ ok: true });
    return result.value.data;
  };
  const expectShown = (text) =>
    expect.poll(() => inPage(terminal, 'document.body.innerText')).toContain(text);
  const serverId = () =>
    app.evaluate(
      (electron) => electron.app.getAppMetrics().find(({ name }) => name === 'Cimaise practice market')?.pid,
    );
  const secrets = [PASSWORD, IBAN];

  await test.step('a member registers, saves an IBAN and asks for a reset link', async () => {
    const form = registrationForm();
    const mail = async () => (await api('practice.inbox', { to: form.email }))[0].text;
    await api('account.register', form);
    const code = String(/\b\d{6}\b/.exec(await mail())?.[0]);
    await api('account.verifyEmail', { code });
    await api('profile.setBank', { account_owner: 'Test Member', iban: IBAN });
    await api('password.forgot', { email: form.email });
    await expect.poll(mail).toContain('reset-password/');
    secrets.push(code, form.email, String(/reset-password\/(\w+)/.exec(await mail())?.[1]));
  });

  await api('practice.signIn');
  const { holdings, quantity } = (await ask('run', 'books.portfolio', {})).value;
  const orders = async () => (await api('order.list')).total;

  await test.step('the page dies while a sale is on its way', async () => {
    const before = await orders();
    const { painting } = holdings.find((each) => each.painting.market === 3 && each.quantity > 5);
    const sale = { painting_id: painting.id, total_part: 1, price: 5000 };
    const paused = Number(await serverId());
    process.kill(paused, 'SIGSTOP');
    try {
      await inPage(
        terminal,
        `void cimaise.api('order.sell', ${JSON.stringify(sale)}, 'one-sale'); cimaise.run('terminal.state', {})`,
      );
      expect(await crashPage(terminal)).toBe('reloaded');
    } finally {
      process.kill(paused, 'SIGCONT');
    }
    await expectShown('The window stopped unexpectedly and was reloaded');
    await expectShown('Your sale was interrupted, but it did go through, once');
    expect(await orders()).toBe(before + 1);
  });

  await test.step('a worker dies under a query, which is answered all the same', async () => {
    await app.evaluate(() => {
      const { prototype } = process.getBuiltinModule('node:worker_threads').Worker;
      const post = Reflect.get(prototype, 'postMessage');
      prototype.postMessage = function () {
        prototype.postMessage = post;
        void this.terminate();
      };
    });
    expect(await ask('run', 'books.portfolio', {})).toMatchObject({ value: { quantity } });
    await expectShown('The reading of your books stopped unexpectedly');
  });

  await test.step('the practice server dies, until it has done so too often', async () => {
    const connection = async () => (await ask('run', 'terminal.state', {})).value.connection;
    for (const status of ['online', 'online', 'online', 'failed']) {
      const killed = Number(await serverId());
      process.kill(killed, 'SIGKILL');
      await expect.poll(serverId, { intervals: [50] }).not.toBe(killed);
      await ask('run', 'terminal.reconnect', {});
      await expect.poll(connection).toMatchObject({ status });
    }
    await expectShown('The practice market stopped unexpectedly');
    await expectShown('The practice market keeps stopping');
    expect(await ask('run', 'books.portfolio', {})).toMatchObject({ value: { quantity } });
  });

  await ask('run', 'preferences.update', { language: 'fr' });
  await expectShown('Le marché d’entraînement s’arrête sans cesse');
  const picture = await app.evaluate(async ({ BrowserWindow }) =>
    (await BrowserWindow.getAllWindows()[0]?.capturePage())?.toPNG().toString('base64'),
  );
  writeFileSync(test.info().outputPath('recovered.png'), String(picture), 'base64');

  await test.step('a page that keeps dying is left to the member', async () => {
    // The first crash counts only if it is less than a minute old.
    let outcome = await crashPage(terminal);
    for (let more = 0; more < 3 && outcome === 'reloaded'; more += 1) outcome = await crashPage(terminal);
    expect(outcome).toContain('La fenêtre s’arrête sans cesse');
  });

  const { label, report } = await saveLogs(terminal);
  expect(label).toBe('Enregistrer les journaux pour signaler un problème…');
  for (const part of ['The page stopped', 'A worker of the mirror stopped', 'The practice market stopped'])
    expect(report).toContain(part);
  expect(secrets.filter((secret) => report.includes(secret))).toEqual([]);
});
