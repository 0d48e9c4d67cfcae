import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { addConsignor } from '#server/money/consignors/consignors.ts';
import { reconcile } from '#server/money/payments/reconcile.ts';
import { confirmBatch } from '#server/money/withdrawals/batches.ts';
import { audit } from '#server/office/audit.ts';
import { restore } from '#server/office/backup/restore.ts';
import { transact } from '#server/platform/context.ts';
import { connectDatabase, DATABASE_FILE } from '#server/platform/database/open.ts';
import { sealRegister } from '#server/register/rounds.ts';
import { consign } from '#server/works/consignments/consign.ts';
import { apiClient } from '#tests/support/api.ts';
import { emptyDatabase } from '#tests/support/database.ts';
import { serverFigures } from '#tests/support/figures.ts';
import { temporaryFolder } from '#tests/support/folders.ts';
import { disputeInPractice, openPaymentPage } from '#tests/support/payment-page.ts';
import { readSeal, statementOf } from '#tests/support/register.ts';
import { releases } from '#tests/support/releases.ts';
import { reopenMarket } from '#tests/support/reopen.ts';

describe.each(releases)('two years of release $version', ({ twoYears, version }) => {
  const about = twoYears.about();

  /** Leaves the database as the release did, at its own schema. */
  async function layDown(location) {
    if (location.engine === 'sqlite') return void twoYears.unpack('server.zip', path.dirname(location.file));
    const client = new pg.Client(location.url);
    await client.connect();
    const dump = String(gunzipSync(readFileSync(twoYears.file('postgres.sql.gz'))));
    await client.query(dump).finally(() => client.end());
  }

  test('its indexes and triggers outlive the migrations that copy a table on SQLite', async () => {
    const folder = temporaryFolder();
    onTestFinished(() => folder.remove());
    const file = path.join(twoYears.unpack('server.zip', folder.path), DATABASE_FILE);
    function names() {
      const database = new Sqlite(file);
      const found = database.prepare(`select name from sqlite_schema where type <> 'table'`).pluck().all();
      database.close();
      return found;
    }
    const before = names();
    await (await reopenMarket({ engine: 'sqlite', file }, about.now))[Symbol.asyncDispose]();
    const after = names();
    expect(before).toContain('activity_by_kind');
    expect(before.filter((name) => !after.includes(name))).toEqual([]);
  });

  test.each([
    ['database is upgraded', layDown],
    ['backup is restored', (location) => restore(location, twoYears.file('server.backup'))],
  ])('its %s with the same figures, and all that was under way can be finished', async (_case, fill) => {
    const { location, remove } = await emptyDatabase();
    onTestFinished(remove);
    await fill(location);
    await using market = await reopenMarket(location, about.now);
    const { context, url } = market;
    expect(await audit(context)).toMatchObject({ ok: true, differences: [] });

    // What the release booked of a payment is not booked again, nor undone, when its provider is next asked.
    const entries = () => context.db.selectFrom('ledger_entries').select('id').orderBy('id').execute();
    const booked = await entries();
    const paid = await context.db
      .selectFrom('payments')
      .select('purchase')
      .where('state', '=', 'PAID')
      .execute();
    expect(paid).toHaveLength(5);
    for (const { purchase } of paid) expect(await reconcile(context, purchase)).toBe(true);
    expect(await entries()).toEqual(booked);

    const clients: Record<string, ReturnType<typeof apiClient>> = {};
    for (const name of Object.keys(about.members)) {
      const { credentials, server } = about.members[name];
      clients[name] = apiClient(url, (await apiClient(url).call('session.signIn', credentials)).access_token);
      expect(await serverFigures(clients[name]), name).toMatchObject(server);
    }
    // The register's first seals cover what the release left each member.
    await sealRegister(context);
    for (const [name, client] of Object.entries(clients)) {
      let sealed = 0;
      for (const { painting, row } of (await statementOf(client)).holdings) {
        const seal = await readSeal(client, painting, 1);
        expect([seal.opening.row, seal.sum]).toEqual([row, seal.entry.total]);
        sealed += seal.parts;
      }
      expect(sealed, name).toBe(about.members[name].server.portfolio.quantity);
    }
    const { collector, american, debtor } = clients;
    const { inEuros, inDollars, onSale } = about.paintings;
    const order = { painting_id: onSale, total_part: 1, payment_method: 'card' };
    expect((await debtor.send('purchase.reserve', order)).error.en).toContain('You owe €88.55');

    const { reference_id, code } = about.reservation;
    await american.call('purchase.confirm', { reference_id, code });
    const ticket = await american.call('payment.ticket', { reference_id: about.payment });
    await (await openPaymentPage(market, ticket.path)).call('practice', { choice: 'pay' });
    await transact(context, (tx) => confirmBatch(tx, about.atTheBank));
    // Each sale meets the other member's standing bid, across currencies.
    await collector.call('order.sell', { painting_id: inEuros, total_part: 4, price: 13.25 });
    await american.call('order.sell', { painting_id: inDollars, total_part: 1, price: 38.5 });
    for (const [name, gained] of Object.entries({ collector: -2 - 4 + 1, american: 2 + 3 + 4 - 1 })) {
      const { call } = clients[name];
      for (const open of (await call('order.list')).orders)
        await call('order.cancel', { reference_id: open.reference_id });
      const before = about.members[name].server.portfolio.quantity;
      expect((await call('books.portfolio')).quantity, name).toBe(before + gained);
    }
    expect((await audit(context)).differences).toEqual([]);

    // Every payment is now disputed. Those already charged back take nothing more; one that had been won is taken again.
    const chargebacks = () =>
      context.db.selectFrom('activity').select('total').where('kind', '=', 'CHARGEBACK').execute();
    const earlier = await chargebacks();
    for (const { purchase } of paid) await disputeInPractice(market, purchase);
    expect([earlier.length, (await chargebacks()).length]).toEqual([3, 6]);
    expect((await audit(context)).differences).toEqual([]);

    // Its paintings are given a consignor, with all that they have sold.
    const consigned = await transact(context, async (tx) => {
      const { id } = await addConsignor(tx, {
        name: 'Estate',
        email: null,
        address: null,
        account_owner: null,
        iban: null,
      });
      const earned: number[] = [];
      for (const painting_id of [inEuros, inDollars, onSale])
        earned.push((await consign(tx, { painting_id, consignor_id: id, commission_bps: 1500 })).gross);
      return earned;
    });
    expect(Math.max(...consigned)).toBeGreaterThan(0);
    expect((await audit(context)).differences).toEqual([]);
  });

  /** The upgraded marketplace, after `statements` have been run on the release's own schema. */
  async function upgraded(...statements) {
    const { location, remove } = await emptyDatabase();
    onTestFinished(remove);
    await layDown(location);
    const db = connectDatabase(location);
    const answers = [];
    for (const statement of statements) answers.push((await sql.raw(statement).execute(db)).rows);
    await db.destroy();
    return { ...(await reopenMarket(location, about.now)), answers };
  }

  if (version !== '0.1.0') return;

  test('its members have thirty days before the identity threshold applies', async () => {
    await using market = await upgraded();
    const members = await market.context.db.selectFrom('members').select('identity_due_at').execute();
    const days = members.map(({ identity_due_at }) =>
      Math.round((identity_due_at - Date.now()) / 86_400_000),
    );
    expect(new Set(days)).toEqual(new Set([30]));
  });

  test('its open bids in another currency hold what they cost, and give back just that', async () => {
    await using market = await upgraded(
      `select reference, email, cost from orders join members on members.id = member_id
       join paintings on paintings.id = painting_id
       where side = 'BID' and state = 'OPEN' and members.currency <> paintings.currency`,
    );
    const [bids] = market.answers;
    expect(bids).toHaveLength(2);
    for (const { reference, email, cost } of bids) {
      const { credentials } = [about.members.collector, about.members.american].find(
        (member) => member.credentials.email === email,
      );
      const { access_token } = await apiClient(market.url).call('session.signIn', credentials);
      const { call } = apiClient(market.url, access_token);
      const before = await call('account.profile');
      await call('order.cancel', { reference_id: reference });
      expect(await call('account.profile')).toMatchObject({
        wallet_amount: { cents: before.wallet_amount.cents + cost },
        wallet_held: { cents: before.wallet_held.cents - cost },
      });
    }
    expect((await audit(market.context)).differences).toEqual([]);
  });

  test('a painting that one odd trade had revalued gets its mark, and past days keep their prices', async () => {
    const id = about.paintings.inEuros;
    await using market = await upgraded(
      `insert into trades (painting_id, seq, at, price, parts, buyer_id, seller_id, purchase, seller_fee)
       select painting_id, seq + 1, at, 900000, 1, buyer_id, seller_id, purchase, 0 from trades
       where painting_id = '${id}' order by seq desc limit 1`,
      `update paintings set reference_price = 900000, trade_count = trade_count + 1 where id = '${id}'`,
      `select start / 86400000 as day, close as price from candles where painting_id = '${id}' and span = 'day' order by 1`,
    );
    expect(await apiClient(market.url).call('paintings.detail', { painting_id: id })).toMatchObject({
      listing_price: { cents: 13_25 },
      last_price: { cents: 9000_00 },
    });
    const days = market.context.db.selectFrom('closing_marks').select(['day', 'price']);
    expect(await days.where('painting_id', '=', id).orderBy('day').execute()).toMatchObject([
      ...market.answers[2],
      { price: 13_25 },
    ]);
  });
});
