import { expect } from 'vitest';
import { test } from '#tests/support/market-test.ts';
import { lastMail, officeOf } from '#tests/support/office.ts';

test('paintings are listed with their sales, and valued without moving a price', async ({ market }) => {
  const { json, text, log } = officeOf(market);
  const { id } = await market.addPainting();
  await market.addPainting({ title_en: 'Été\u001b[2J', market: 1 });
  await (await market.addMember()).buy(id, 18);
  expect((await text('paintings')).split('\n')).toEqual([
    'Symbol  Title         Artist       Sale       Parts  Sold  Trades   Issue    Last    Mark',
    'P0001   Blue Harbour  Test Artist  primary      900    18       1  €25.00  €25.00  €25.00',
    'P0002   Été [2J       Test Artist  announced    900     0       0  €25.00          €25.00',
    '',
  ]);
  for (const filter of [['ETE'], ['--sale', 'Announced']])
    expect((await json('paintings', 'list', ...filter)).paintings).toMatchObject([{ symbol: 'P0002' }]);

  const record = (...args) => json('valuations', 'record', 'p1', '--date', '2025-06-30', ...args);
  expect((await record('--value', '27 000,00')).part_price).toEqual({ value: 30, curr: 'EURO' });
  expect((await record('--part-price', '31,5')).replaced.value).toBe(30);
  await record('--part-price', '31.50');
  for (const [args, cause] of [
    [[], 'Give either the value'],
    [['--value', '9000', '--part-price', '10'], 'Give either the value'],
    [['--value', '1'], 'at least 0.01'],
    [['--value', '9000', '--date', '2999-01-01'], 'in the future'],
    [['--value', '9000', '--date', '2025-02-30'], 'YYYY-MM-DD'],
  ] as const)
    await expect(record(...args)).rejects.toThrow(cause);
  expect((await json('valuations', 'list', 'P0001')).valuations).toMatchObject([
    { date: '2025-06-30', part_price: { value: 31.5 }, value: { value: 28_350 } },
  ]);
  expect(await log()).toHaveLength(2);
  expect((await json('paintings')).paintings[0].last_price.value).toBe(25);
});

test('a request to disable is declined with a mail, or accepted', async ({ market }) => {
  const { json, log } = officeOf(market);
  const member = await market.addMember({ language: 'fr' });
  const decline = () =>
    json('disable-requests', 'decline', member.email, '--reason', 'Un retrait est en cours');
  await expect(decline()).rejects.toThrow('no pending request');
  await expect(json('disable-requests', 'accept', member.email)).rejects.toThrow('no pending request');
  await member.call('profile.requestDisable', { reason: 'Moving' });
  expect((await json('disable-requests')).requests).toMatchObject([
    { email: member.email, reason: 'Moving' },
  ]);
  await decline();
  expect((await json('disable-requests')).requests).toEqual([]);
  expect(await lastMail(market, member)).toContain('Motif\u00a0: Un retrait est en cours');
  await member.call('profile.requestDisable', { reason: 'Still moving' });
  await json('disable-requests', 'accept', member.email);
  expect((await json('member', 'list')).members).toMatchObject([{ email: member.email, disabled: true }]);
  expect(await log()).toHaveLength(2);
});

test('handled messages leave the list, all together or not at all', async ({ market }) => {
  const { json } = officeOf(market);
  const message = {
    first_name: 'A',
    last_name: 'B',
    email: 'a@example.test',
    phone: '1',
    object: 'Hi',
    message: 'Hello',
  };
  for (const created_at of [1, 2])
    await market.context.db
      .insertInto('contact_messages')
      .values({ ...message, language: 'en', created_at })
      .execute();
  await expect(json('contact', 'handled', '2', '3')).rejects.toThrow('no message #3');
  expect((await json('contact', 'handled', '#1')).handled).toEqual([1]);
  expect((await json('contact', 'list')).messages).toMatchObject([{ id: 2, handled_at: null }]);
  expect((await json('contact', 'list', '--all')).messages).toHaveLength(2);
  expect(await json('contact', 'list', '--all', '--offset', '1')).toMatchObject({
    messages: [{ id: 1 }],
    total: 2,
  });
  expect((await json('waiting')).waiting).toContainEqual(
    expect.objectContaining({ page: '/messages', count: 1 }),
  );
});

test('labels and the licence are settings, which the footer shows', async ({ market }) => {
  const { json } = officeOf(market);
  await json('settings', 'set', 'labels', ' Label A, Label B,, Label A');
  await json('settings', 'set', 'licence', 'L-1');
  const shown = async () => (await market.call('content.footer')).siteSettings;
  expect(await shown()).toMatchObject({ labels: ['Label A', 'Label B'], licence_number: 'L-1' });
  await expect(json('settings', 'set', 'labels', 'abcdefghijklm'.split('').join())).rejects.toThrow(
    '12 labels',
  );
  await json('settings', 'set', 'labels', '');
  expect((await shown()).labels).toEqual([]);
});
