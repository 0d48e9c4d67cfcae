import * as fc from 'fast-check';
import { expect } from 'vitest';
import { MAX_CODE_LENGTH, readCode, verifyCode } from '#shared/certificates/statement.ts';
import { certificateOf, forge } from '#tests/support/certificates.ts';
import { test } from '#tests/support/market-test.ts';
import { startMarket } from '#tests/support/market.ts';
import { onResale } from '#tests/support/resale.ts';

test('a completed purchase has one frozen certificate, for its purchaser alone', async ({ market }) => {
  const painting = await market.addPainting();
  const member = await market.addMember({ first_name: 'Zoé', last_name: 'Martin' });
  const { reference_id } = await member.buy(painting.id, 21, { owner: '李明', accept_responsibility: true });
  const issue = () => member.call('certificate.issue', { reference_id });
  const [{ code }, twin] = await Promise.all([issue(), issue()]);
  const { id, certificate_key } = await market.call('marketplace.info');
  expect(await verifyCode(code, id, certificate_key)).toMatchObject({
    practice: true,
    reference: reference_id,
    symbol: 'P0001',
    title: { en: 'Blue Harbour', fr: 'Port bleu' },
    artist: 'Test Artist',
    holder: '李明',
    purchaser: 'Zoé Martin',
    parts: 21,
    totalParts: 900,
    date: new Date(market.clock.now()).toISOString().slice(0, 10),
  });
  await market.context.db.updateTable('members').set({ last_name: 'Renamed' }).execute();
  expect([twin, await issue()]).toEqual([{ code }, { code }]);

  const other = await market.addMember();
  expect((await other.send('certificate.issue', { reference_id })).code).toBe('no_certificate');
  const order = { painting_id: painting.id, total_part: 1, payment_method: 'smart_amount' };
  const unpaid = await other.call('purchase.reserve', order);
  expect((await other.send('certificate.issue', { reference_id: unpaid.reference_id })).code).toBe(
    'no_certificate',
  );
});

test('any change to a code is refused, and so is another marketplace’s', async ({ market }) => {
  const { code, id, key } = await certificateOf(market);
  const changed = fc
    .tuple(fc.nat(code.length - 1), fc.constantFrom('A', 'B', 'x', '7', '_', '.', ''))
    .map(([at, letter]) => code.slice(0, at) + letter + code.slice(at + 1))
    .filter((text) => text !== code);
  await fc.assert(
    fc.asyncProperty(changed, async (text) => {
      await expect(verifyCode(text, id, key)).rejects.toMatchObject({ name: 'Refusal' });
    }),
    { seed: 4, numRuns: 400 },
  );
  await using elsewhere = await startMarket();
  const foreign = (await certificateOf(elsewhere)).code;
  const refusal = async (text) => (await market.send('certificate.status', { code: text })).code;
  expect(await refusal(forge(code, { parts: 210 }))).toBe('certificate_altered');
  expect(await refusal(foreign)).toBe('certificate_foreign');
  expect(await refusal(forge(foreign, { marketplace: id }))).toBe('certificate_altered');
  expect(await refusal(code.replace('CIMAISE1', 'CIMAISE2'))).toBe('certificate_version');
  expect(await refusal('hello')).toBe('not_a_certificate');
});

test('the oldest parts are sold first, and listed ones are still held', async ({ market }) => {
  const { id, members } = await onResale(market, ['EURO', 'EURO']);
  const [member, other] = members;
  await other.sell(id, 4, 10);
  await member.buy(id, 4);
  const { purchaseHistory } = await member.call('books.purchases');
  const codes = await Promise.all(
    purchaseHistory
      .toReversed()
      .map(({ reference_id }) => member.call('certificate.issue', { reference_id })),
  );
  const held = () => Promise.all(codes.map((code) => market.call('certificate.status', code)));
  await member.sell(id, 14, 10);
  expect(await held()).toEqual([{ parts_held: 10 }, { parts_held: 4 }]);
  await other.buy(id, 3);
  expect(await held()).toEqual([{ parts_held: 7 }, { parts_held: 4 }]);
  await other.buy(id, 8);
  expect(await held()).toEqual([{ parts_held: 0 }, { parts_held: 3 }]);
});

test('the catalogue’s texts give way to long names', async ({ market }) => {
  const [name, title] = ['Ж'.repeat(250), 'Я'.repeat(300)];
  const { code } = await certificateOf(market, {
    painting: { title_en: title, title_fr: title, artist: title },
    member: { first_name: name, last_name: name },
  });
  expect(code.length).toBeLessThanOrEqual(MAX_CODE_LENGTH);
  expect(readCode(code)).toMatchObject({ holder: `${name} ${name}`, artist: expect.stringMatching(/^Я+…$/) });
});
