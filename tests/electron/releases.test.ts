import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Unreachable } from '#electron/marketplace/http.ts';
import { DATABASE_FILE } from '#server/platform/database/open.ts';
import { fillKeychain, releases } from '#tests/support/releases.ts';
import { reopenMarket } from '#tests/support/reopen.ts';
import { testFolder } from './support/folders.ts';
import { openHeadless, valueOf } from './support/headless.ts';

const unreachable = () => Promise.reject(new Unreachable(false));

describe.each(releases)('release $version', (release) => {
  const about = release.about();
  const { origin, keychain } = about;

  test('its data folder opens offline, then carries on with its server, still signed in', async () => {
    onTestFinished(await fillKeychain(keychain));
    const file = path.join(release.unpack('server.zip', testFolder()), DATABASE_FILE);
    await using market = await reopenMarket({ engine: 'sqlite', file }, about.now);
    const home = release.unpack('home.zip', testFolder());

    const offline = await openHeadless(origin, { home, venue: { origin, locate: unreachable } });
    expect(offline.state.now).toMatchObject({
      preferences: about.preferences,
      member: { email: about.credentials.email, wallet_amount: { cents: about.wallet } },
    });
    expect(offline.platform.settings).toMatchObject({ server: origin, placement: about.placement });
    expect(await valueOf(offline.run('books.portfolio', {}))).toMatchObject(about.portfolio);
    const rules = about.alerts.rules.map(({ id, painting, condition }) => ({ id, painting, condition }));
    expect(await valueOf(offline.run('alerts.list', {}))).toMatchObject({ ...about.alerts, rules });
    expect(String(await offline.readMedia(about.cover))).toBe('a picture');
    await valueOf(offline.run('certificate.verify', { text: about.certificate }));
    expect(offline.notices()).toEqual([]);
    await offline.close();

    const locate = () => Promise.resolve({ origin: market.url });
    const online = await openHeadless(origin, { home, venue: { origin, locate } });
    await valueOf(online.run('books.sync', {}));
    expect(await valueOf(online.run('books.portfolio', {}))).toMatchObject(about.portfolio);
    const { db } = market.context;
    const follows = release.version === '0.1.0' ? 'last' : 'mark';
    expect(await db.selectFrom('alerts').select(['id', 'follows', 'state']).execute()).toEqual(
      rules.map(({ id }) => ({ id, follows, state: 'WAITING' })),
    );
    expect((await valueOf(online.run('alerts.list', {}))).rules).toMatchObject(rules);
    expect(online.notices()).toMatchObject([
      { route: 'order.sell', outcome: 'done' },
      { kind: 'unfinished', reference: about.payment },
    ]);
    await online.close();
  });

  test('its backup of the books opens on a new computer', async () => {
    const terminal = await openHeadless(origin, {
      venue: { origin, locate: unreachable },
      askForFile: () => Promise.resolve(release.file('books.cimaise')),
    });
    const secret = about.credentials.password;
    const copy = await valueOf(terminal.run('copies.restore', { passphrase: secret }));
    await valueOf(terminal.run('copies.open', { id: String(copy?.id), secret }));
    expect(await valueOf(terminal.run('books.portfolio', {}))).toMatchObject(about.portfolio);
  });
});
