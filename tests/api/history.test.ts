import { expect } from 'vitest';
import { available, ISSUER, platform } from '#server/ledger/accounts.ts';
import { moveParts, post } from '#server/ledger/ledger.ts';
import { deposit } from '#server/money/deposits/deposit.ts';
import { transact } from '#server/platform/context.ts';
import { DOWNLOAD_BATCH, DOWNLOAD_LINK_MS } from '#server/works/books/downloads.ts';
import { money } from '#shared/money/money.ts';
import { DAY_MS } from '#shared/time.ts';
import { memberWithHistory, readCsv } from '#tests/support/history.ts';
import { dollars, euros, test } from '#tests/support/market-test.ts';

async function linkOf(member, input, language = 'en') {
  const { base_url, download_url } = await member.call('books.download', input, {
    'accept-language': language,
  });
  return base_url + download_url;
}
const open = (link) => fetch(link, { headers: { connection: 'close' } });
const download = async (member, input, language?) =>
  readCsv(Buffer.from(await (await open(await linkOf(member, input, language))).arrayBuffer()), language);

test('each history lists its own rows, newest first', async ({ market }) => {
  const { member, sold, kept } = await memberWithHistory(market);
  const painting_title = { en: 'Blue Harbour', fr: 'Port bleu' };
  expect(await member.call('books.sales')).toMatchObject({
    total: 1,
    base_url: `${market.url}/`,
    saleHistory: [{ painting_title, part_price: euros(12_00), part_sold: 4, selling_amount: euros(48_00) }],
  });
  expect((await member.call('books.dividends')).dividendHistory).toMatchObject([
    { painting_title, owner_parts: 6, amount: euros(6_00) },
  ]);
  expect((await member.call('books.artworks')).artworkHistory).toMatchObject([
    {
      painting_id: sold.id,
      salePurchase: [
        { type: 2, part_quantity: 4, full_amount: euros(48_00) },
        { type: 1, part_quantity: 10, full_amount: euros(100_00) },
      ],
    },
    { painting_id: kept.id, salePurchase: [{ type: 1, part_price: euros(25_00), part_quantity: 2 }] },
  ]);
  expect(await member.call('books.artworks', { offset: 1, limit: 1 })).toMatchObject({
    total: 2,
    artworkHistory: [{ painting_id: kept.id }],
  });
  expect(await member.call('books.artworks', { painting_id: sold.id, rows_offset: 1 })).toMatchObject({
    artworkHistory: [{ total: 2, salePurchase: [{ type: 1 }] }],
  });
});

test('finance shows a withdrawal once, and adds up to the wallet', async ({ market }) => {
  const { member } = await memberWithHistory(market);
  const { purchaseHistory: rows, total } = await member.call('books.finance');
  expect(rows.map((row) => [row.type, row.status, row.signed_amount.cents])).toEqual([
    [5, 'PENDING', -30_00],
    [5, 'REJECTED', 0],
    [5, 'APPROVED', -100_00],
    [3, 'COMPLETED', 6_00],
    [2, 'COMPLETED', 48_00],
    [1, 'COMPLETED', -50_00],
    [1, 'COMPLETED', -100_00],
    [4, 'COMPLETED', 1000_00],
  ]);
  expect(total).toBe(8);
  expect(rows[5]).toMatchObject({
    payment_method: 'smart_amount',
    total_amount: { value: 50, currency: 'EURO' },
  });
  expect(await member.wallet()).toBe(774_00);
  const records = await download(member, { type: 'FINANCE', time_zone: 'Europe/Paris' }, 'fr');
  expect(records.map((record) => record.Montant).join(' ')).toBe(
    '-30,00 0,00 -100,00 6,00 48,00 -50,00 -100,00 1000,00',
  );
  expect(records[0]).toMatchObject({ 'Date (Europe/Paris)': '2026-03-10 10:00:00', Statut: 'En cours' });
});

test('finance shows the steps of any kind once, and a row counts the parts that it moves', async ({
  market,
}) => {
  const [painting, member] = [await market.addPainting(), await market.addMember({ cents: 0 })];
  const row = {
    member_id: member.id,
    kind: 'EXCHANGE',
    painting_id: painting.id,
    total: 0,
    rate: null,
  } as const;
  await transact(market.context, (tx) =>
    post(tx, {
      reference: 'TEST',
      step: 'post',
      kind: 'test',
      transfers: [
        moveParts(painting.id, 3, available(ISSUER), available(member.id)),
        moveParts(painting.id, 3, available(member.id), available(ISSUER)),
      ],
      rows: [
        { ...row, status: 'PENDING', parts_change: 3 },
        { ...row, status: 'REJECTED', parts_change: -3 },
      ],
    }),
  );
  expect(await member.call('books.finance')).toMatchObject({
    total: 1,
    purchaseHistory: [{ status: 'REJECTED' }],
  });
  expect((await member.call('books.artworks')).artworkHistory).toMatchObject([
    { salePurchase: [{ part_quantity: 3 }, { part_quantity: 3 }] },
  ]);
});

test('an old purchase keeps its own day’s rate', async ({ market }) => {
  await market.setRate(1.25);
  const painting = await market.addPainting();
  const before = await market.addMember({ currency: 'USD' });
  await before.buy(painting.id, 4);
  market.clock.advance(DAY_MS);
  await market.setRate(1.1);
  const member = await market.signInAgain(before);
  expect((await member.call('books.purchases')).purchaseHistory).toMatchObject([
    { total_amount: dollars(125_00) },
  ]);
  expect(await download(member, { type: 'PURCHASE' })).toMatchObject([
    { 'Total amount': '125.00', Currency: 'USD', 'Rate (USD per EUR)': '1.250000' },
  ]);
});

test('a download link needs no token, until it expires or is altered', async ({ market }) => {
  const member = await market.addMember();
  const link = await linkOf(member, { type: 'SALE' });
  const { headers } = await open(link);
  expect(headers.get('content-type')).toBe('text/csv; charset=utf-8');
  expect(headers.get('content-disposition')).toBe('attachment; filename="cimaise-sales-2026-03-10.csv"');
  expect((await open(link.slice(0, -4))).status).toBe(410);
  expect(await member.send('books.download', { type: 'OTHER' })).toMatchObject({ code: 'invalid_input' });
  expect(await member.send('books.download', { type: 'SALE', time_zone: 'Paris' })).toMatchObject({
    code: 'invalid_input',
  });
  market.clock.advance(DOWNLOAD_LINK_MS);
  expect(await (await open(link)).json()).toMatchObject({ status: 410, code: 'download_expired' });
});

test('a download longer than one batch holds each row once', { timeout: 60_000 }, async ({ market }) => {
  const member = await market.addMember({ cents: 0 });
  const length = DOWNLOAD_BATCH + 1;
  await transact(market.context, async (tx) => {
    for (let cents = 1; cents <= length; cents++)
      await deposit(tx, member.id, money(cents, 'EURO'), platform.bank);
  });
  const records = await download(member, { type: 'FINANCE' });
  expect(records.map((record) => Number(record.Amount?.replace('.', '')))).toEqual(
    Array.from({ length }, (_, index) => length - index),
  );
});
