import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Unreachable } from '#electron/marketplace/http.ts';
import { DATABASE_FILE } from '#server/platform/database/open.ts';
import { DAY_MS } from '#shared/time.ts';
import { bookFigures, gainFigures } from '#tests/support/figures.ts';
import { fillKeychain, releases } from '#tests/support/releases.ts';
import { reopenMarket } from '#tests/support/reopen.ts';
import { testFolder } from './support/folders.ts';
import { openHeadless, valueOf } from './support/headless.ts';
import { startProxy } from './support/proxy.ts';

const runOn =
  (terminal) =>
  (name, input = {}) =>
    valueOf<any>(terminal.run(name, input)); // oxlint-disable-line no-explicit-any

describe.each(releases)('two years of release $version', ({ twoYears, version }) => {
  const about = twoYears.about();
  const { origin, members } = about;

  /** Offline, unless `url` is where the marketplace runs, and on the day that the figures were recorded. */
  function open(changes, url?: string) {
    const today = vi.spyOn(Date, 'now').mockReturnValue(about.now);
    onTestFinished(() => today.mockRestore());
    const locate = () => (url ? Promise.resolve({ origin: url }) : Promise.reject(new Unreachable(false)));
    return openHeadless(origin, { venue: { origin, locate }, ...changes });
  }

  async function openCopy(name) {
    const terminal = await open({ home: twoYears.unpack('home.zip', testFolder()) });
    const copies = await valueOf(terminal.run('copies.list', {}));
    for (const { id } of copies) {
      await valueOf(terminal.run('copies.open', { id, secret: members[name].credentials.password }));
      if (terminal.state.now.member?.email === members[name].credentials.email) break;
    }
    return terminal;
  }

  async function expectFiguresOf(name, terminal) {
    const { books, gains, server } = members[name];
    // The export of dividends has gained a last column, Type, since 0.1.0.
    const laterColumns = version === '0.1.0' ? { DIVIDEND: 1 } : {};
    expect(await bookFigures(runOn(terminal), terminal.home, laterColumns)).toEqual(books);
    // 0.1.0 took a chargeback for a sale, so it got those members' costs and gains wrong.
    if (version !== '0.1.0' || !server.rowsByKind['CHARGEBACK COMPLETED'])
      expect(await gainFigures(runOn(terminal))).toMatchObject(gains);
    expect(terminal.notices()).toEqual([]);
  }

  test('its mirror of over 4,096 rows has the same figures offline, and agrees with its server', async () => {
    expect(members.collector.books.history.FINANCE.count).toBeGreaterThan(4096);
    onTestFinished(await fillKeychain(about.keychain));
    const home = twoYears.unpack('home.zip', testFolder());
    const offline = await open({ home });
    expect(offline.state.now.preferences).toMatchObject(about.preferences);
    await expectFiguresOf('collector', offline);
    await offline.close();

    const file = path.join(twoYears.unpack('server.zip', testFolder()), DATABASE_FILE);
    await using market = await reopenMarket({ engine: 'sqlite', file }, about.now);
    const online = await open({ home }, market.url);
    await valueOf(online.run('books.sync', {}));
    await expectFiguresOf('collector', online);
    await online.close();
  });

  test.each(['american', 'disputed', 'debtor'])(
    'the copy that %s left has the same figures',
    async (name) => {
      onTestFinished(await fillKeychain(about.keychain));
      await expectFiguresOf(name, await openCopy(name));
    },
  );

  test('a copy opened a year after its last sync has the returns of that day', async () => {
    const terminal = await openCopy('american');
    vi.spyOn(Date, 'now').mockReturnValue(about.now + 365 * DAY_MS);
    expect(await gainFigures(runOn(terminal))).toMatchObject(members.american.gains);
  });

  test('a purchase that was charged back leaves no gain, whatever positions its mirror had kept', async () => {
    const right = {
      portfolio: { cost: 1000_00 },
      returns: { EURO: { cost: 1000_00, realised: 0 } },
      statements: { 2024: { gain: 0, heldCost: 1000_00 } },
    };
    expect(await gainFigures(runOn(await openCopy('disputed')))).toMatchObject({
      average: right,
      fifo: right,
    });
  });

  test('mirrors filled afresh from its upgraded server have the same figures', async () => {
    const file = path.join(twoYears.unpack('server.zip', testFolder()), DATABASE_FILE);
    await using market = await reopenMarket({ engine: 'sqlite', file }, about.now);
    const terminal = await open({}, market.url);
    await valueOf(terminal.run('preferences.update', { timeZone: about.preferences.timeZone }));
    for (const name of Object.keys(members)) {
      await valueOf(terminal.api('session.signIn', members[name].credentials));
      await valueOf(terminal.run('books.sync', {}));
      await expectFiguresOf(name, terminal);
      await valueOf(terminal.run('session.signOut', {}));
    }
    await terminal.close();
  });

  test.runIf(version === '0.1.0')(
    'a terminal syncs the same rows from a server that does not yet state their effects',
    async () => {
      const file = path.join(twoYears.unpack('server.zip', testFolder()), DATABASE_FILE);
      await using market = await reopenMarket({ engine: 'sqlite', file }, about.now);
      await using earlier = await startProxy(market.url);
      const unstated = { signed_amount: undefined, lots: undefined, reverses: undefined, label: undefined };
      earlier.rewrite((_key, value) =>
        value?.parts_change === undefined ? value : { ...value, ...unstated },
      );
      async function rowsFrom(url) {
        const terminal = await open({}, url);
        const run = runOn(terminal);
        const rows = [];
        for (const name of ['american', 'disputed', 'debtor']) {
          await valueOf(terminal.api('session.signIn', members[name].credentials));
          await run('books.sync');
          rows.push(...(await run('books.history', { tab: 'FINANCE', offset: 0, limit: 500 })).rows);
          await run('session.signOut');
        }
        await terminal.close();
        return rows;
      }
      const stated = await rowsFrom(market.url);
      expect(stated).toContainEqual(
        expect.objectContaining({ kind: 'CHARGEBACK', reverses: expect.any(Number) }),
      );
      expect(await rowsFrom(earlier.url)).toEqual(stated);
      expect(earlier.requestsTo('/member/activity')[0].reply).not.toContain('"lots"');
    },
  );

  test('its backup of the books has the same figures on a new computer', async () => {
    const folder = twoYears.unpack('books.zip', testFolder());
    const terminal = await open({ askForFile: async () => path.join(folder, readdirSync(folder)[0]) });
    await valueOf(terminal.run('preferences.update', { timeZone: about.preferences.timeZone }));
    const secret = members.collector.credentials.password;
    const copy = await valueOf(terminal.run('copies.restore', { passphrase: secret }));
    await valueOf(terminal.run('copies.open', { id: String(copy?.id), secret }));
    await expectFiguresOf('collector', terminal);
  });

  test('its certificate is genuine and its page intact', async () => {
    const terminal = await open({ home: twoYears.unpack('home.zip', testFolder()) });
    const file = new Uint8Array(readFileSync(twoYears.file('certificate.pdf')));
    expect(await valueOf(terminal.run('certificate.verify', { file }))).toMatchObject({
      page: 'intact',
      statement: { reference: about.certified, holder: 'Zoé Lefèvre', parts: 21 },
    });
  });
});
