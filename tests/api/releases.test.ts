import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { audit } from '#server/office/audit.ts';
import { restore } from '#server/office/backup/restore.ts';
import { DATABASE_FILE } from '#server/platform/database/open.ts';
import { apiClient } from '#tests/support/api.ts';
import { emptyDatabase } from '#tests/support/database.ts';
import { temporaryFolder } from '#tests/support/folders.ts';
import { startMarket } from '#tests/support/market.ts';
import { releases } from '#tests/support/releases.ts';
import { reopenMarket } from '#tests/support/reopen.ts';
import { lostSince, migrationDigests, publicSurface } from '#tests/support/surface.ts';

async function expectWhole(location, about) {
  await using market = await reopenMarket(location, about.now);
  const { context, url } = market;
  expect(await audit(context)).toMatchObject({ ok: true, differences: [] });
  const { access_token } = await apiClient(url).call('session.signIn', about.credentials);
  const { call } = apiClient(url, access_token);
  expect((await call('account.profile')).wallet_amount.cents).toBe(about.wallet);
  expect((await call('books.activity')).rows).toHaveLength(about.rows);
  expect(await call('certificate.status', { code: about.certificate })).toEqual({
    parts_held: about.portfolio.quantity,
  });
  await call('order.sell', { painting_id: about.painting, total_part: 1, price: 21 });
  expect((await audit(context)).differences).toEqual([]);
}

describe.each(releases)('release $version', ({ about, file, lines, unpack }) => {
  test('its server’s backup restores whole, and trading goes on', async () => {
    const target = await emptyDatabase();
    onTestFinished(target.remove);
    await restore(target.location, file('server.backup'));
    await expectWhole(target.location, about());
  });

  if (process.env.TEST_DATABASE === 'postgres') return;

  test('its SQLite database opens whole, and trading goes on', async () => {
    const folder = temporaryFolder();
    onTestFinished(folder.remove);
    const database = path.join(unpack('server.zip', folder.path), DATABASE_FILE);
    await expectWhole({ engine: 'sqlite', file: database }, about());
  });

  test('none of its migrations has been edited or removed', () => {
    const now = new Set(migrationDigests());
    expect(lines('migrations.txt').filter((line) => !now.has(line))).toEqual([]);
  });

  test('none of its routes, fields, values, commands, settings or export columns has gone', async () => {
    await using market = await startMarket();
    expect(lostSince(lines('surface.txt'), await publicSurface(market))).toEqual([]);
  });
});
