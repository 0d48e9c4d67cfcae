import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { transferReferenceOf } from '#server/money/deposits/transfer-reference.ts';
import { writeSettings } from '#server/platform/settings.ts';
import { DEFAULT_RULES, EVERY_PART } from '#shared/offers/terms.ts';
import { utcDay } from '#shared/time.ts';
import { test } from '#tests/support/market-test.ts';
import { heldBy, offerFor, passDeadline } from '#tests/support/offers.ts';
import { lastMail, officeOf } from '#tests/support/office.ts';
import { addStaff } from '#tests/support/staff.ts';
import { bankCsv, camt, HOUSE_IBAN } from '#tests/support/statements.ts';
import { IBAN } from '#tests/support/withdrawals.ts';

const MONEY = ['--amount', '3000', '--currency', 'EURO', '--bank-reference', 'B-1'];
const OPEN = ['offers', 'open', 'P0001', '--buyer', 'Sample Foundation', ...MONEY];
const LOSS = [
  'paintings',
  'loss',
  'P0001',
  '--amount',
  '3000',
  '--bank-reference',
  'B-1',
  '--reason',
  'Fire',
];
const day = utcDay(Date.now());

/** The command line, with the price of `OPEN` as a line of the bank's statement. */
function deskOf(market) {
  const { json, text } = officeOf(market);
  const path = (name) => join(market.database.args[1], name);
  return {
    json,
    text,
    path,
    async importLine(line = {}, write: typeof bankCsv = camt) {
      writeFileSync(path('statement'), write([{ cents: 3000_00, label: 'Painting', day, ...line }]));
      await json('bank', 'import', path('statement'));
    },
    line: async () => (await json('bank', 'lines')).lines[0],
    books: async () => (await json('accounts')).currencies.find(({ curr }) => curr === 'EURO'),
  };
}

test('an offer states its costs, needs --yes when large, and is recorded once', async ({ market }) => {
  await heldBy(market, [5, 5]);
  const { json, text, books } = deskOf(market);
  const before = await books();
  const costs = ['--cost', 'Transport=850', '--cost', 'Frais : expert : 1 200,50', '--resale-right'];
  const open = [...OPEN, '--amount', '120000', ...costs];
  expect(await text(...open, '--dry-run')).toMatch(/Frais : expert: €1,200.50.*€4,100.00.*€113,849.50/s);
  await expect(json(...open)).rejects.toThrow('--yes');
  const { offer_id } = await json(...open, '--yes');
  expect(await json(...open)).toMatchObject({ offer_id, repeated: true });
  expect(await books()).toMatchObject({
    cash: before.cash + 120_000,
    owed_to_consignors: 120_000,
    house: before.house,
  });
  await expect(json(...OPEN)).rejects.toThrow(`already the money of the offer ${offer_id}`);
  await expect(json(...OPEN, '--bank-reference', 'B-2')).rejects.toThrow('already has the offer');
  await expect(json('house', 'fund', ...MONEY, '--another')).rejects.toThrow(`in the books as ${offer_id}`);
  await expect(json('offers', 'refund', offer_id, '--iban', IBAN)).rejects.toThrow('not owed back');
  expect(await text('offers', 'list')).toMatch(
    /P0001 +Sample Foundation +€120,000.00 +Being voted on +0 of 10/,
  );
});

test('an offer that cannot be opened says why, and changes nothing', async ({ market }) => {
  const { holders } = await heldBy(market, [5, 5]);
  await market.addPainting({ market: 1 });
  await market.addPainting({ currency: 'USD' });
  const { json } = deskOf(market);
  const { first_name, last_name } = await holders[0].call('account.profile');
  const namesake = ['--buyer', `${last_name} ${first_name}`.toUpperCase()];
  await json('house', 'fund', ...MONEY, '--bank-reference', 'B-0');
  for (const [painting, change, cause] of [
    ['P0002', [], 'not on sale yet'],
    ['P0003', ['--currency', 'USD', '--resale-right'], 'no recent exchange rate'],
    ['P0001', ['--currency', 'USD'], 'listed in EUR'],
    ['P0001', ['--amount', '0'], 'above zero'],
    ['P0001', ['--cost', 'Fee=2880', '--resale-right'], 'leave nothing'],
    ['P0001', ['--cost', '850'], 'Transport=850'],
    ['P0001', ['--member', 'nobody@example.test'], 'no member'],
    ['P0001', namesake, 'seems to be the buyer'],
    ['P0001', ['--bank-reference', 'b-0'], 'already in the books as CAP-'],
  ] as const)
    await expect(json(...OPEN.with(2, painting), ...change), cause).rejects.toThrow(cause);
  await expect(json('offers', 'show', 'P0001')).rejects.toThrow('no offer');
  expect(await json(...OPEN, ...namesake, '--namesake', '--dry-run')).toMatchObject({ eligible_part: 10 });
  expect(await json(...OPEN, ...namesake, '--member', holders[0].email)).toMatchObject({ eligible_part: 5 });
});

test.for([
  ['an offer', 'the command'],
  ['an offer', 'the statement'],
  ['an insurer', 'the command'],
  ['an insurer', 'the statement'],
])('the money of %s is in the bank once when %s comes first', async ([payer, first], { market }) => {
  await heldBy(market, [5]);
  const { json, importLine, line, books } = deskOf(market);
  const before = await books();
  const steps = [() => json(...(payer === 'an offer' ? OPEN : LOSS)), () => importLine({ reference: 'B-1' })];
  for (const step of first === 'the command' ? steps : steps.toReversed()) await step();
  expect(await line()).toMatchObject({ waits: null, matches: [{ kind: 'recorded', booked: false }] });
  expect((await books()).cash).toBe(before.cash + 3000);
});

test('a line without a bank reference is not credited to the member who paid for an offer', async ({
  market,
}) => {
  const { holders } = await heldBy(market, [5, 5]);
  const { json, importLine, line } = deskOf(market);
  const { offer_id } = await json(...OPEN, '--member', holders[0].email);
  await importLine({ label: await transferReferenceOf(market.context, holders[0].id) }, bankCsv);
  expect((await line()).waits).toBe('credited');
  await expect(json('bank', 'match', '1', 'deposit', holders[0].email)).rejects.toThrow(
    `looks like ${offer_id}`,
  );
  await expect(json('bank', 'match', '1', 'house')).rejects.toThrow(`looks like ${offer_id}`);
  await json('bank', 'match', '1', 'recorded', offer_id);
  expect(await holders[0].wallet()).toBe(1000_00);
});

test('money that a statement has credited to a wallet cannot also be an offer’s', async ({ market }) => {
  const { holders } = await heldBy(market, [5, 5]);
  const { json, importLine, line } = deskOf(market);
  await importLine({ label: await transferReferenceOf(market.context, holders[0].id) }, bankCsv);
  await expect(json(...OPEN)).rejects.toThrow('looks like line 1');
  await json('deposits', 'reverse', 'LINE-1', '--reason', 'It pays for an offer');
  await json(...OPEN, '--bank-reference', 'LINE-1');
  expect((await line()).waits).toBeNull();
});

test('a refused offer is paid back through a batch, once, and is owed again if that comes back', async ({
  market,
}) => {
  const { id, holders } = await heldBy(market, [5]);
  await writeSettings(market.context, { bank_holder: 'Gallery', bank_iban: HOUSE_IBAN });
  const { json, path, books } = deskOf(market);
  const before = await books();
  const offer_id = await offerFor(market, id);
  await holders[0].call('offers.vote', { offer_id, accept: false });
  const refund = () => json('offers', 'refund', 'P0001', '--iban', IBAN);
  const money = async () => [
    (await json('offers', 'show', offer_id)).money,
    (await books()).owed_to_consignors,
  ];
  expect((await json('waiting')).waiting).toContainEqual(
    expect.objectContaining({ page: '/offers', count: 1 }),
  );

  await json('withdrawals', 'reject', (await refund()).reference_id, '--reason', 'Wrong account');
  expect(await money()).toEqual(['owed', 3000]);
  const payout = await refund();
  expect(payout).toMatchObject({ kind: 'buyer', account_owner: 'Sample Foundation', offer: offer_id });
  expect([await money(), (await market.audit()).differences]).toEqual([['returning', 3000], []]);
  await expect(refund()).rejects.toThrow('on its way back');
  await json(
    'payouts',
    'confirm',
    (await json('payouts', 'create', path('batch.xml'), '--format', 'sepa')).reference,
  );
  expect([await money(), await books()]).toEqual([['returned', 0], before]);
  await expect(json('offers', 'reverse', offer_id, '--reason', 'Twice')).rejects.toThrow('paid back');
  await json('withdrawals', 'return', payout.reference_id, '--reason', 'Account closed');
  expect(await money()).toEqual(['owed', 3000]);
});

test('a mistyped offer is withdrawn and reversed, and its transfer then serves again', async ({ market }) => {
  await heldBy(market, [5]);
  const { json, importLine, line, books } = deskOf(market);
  const before = await books();
  await importLine({ reference: 'B-1' });
  await json(...OPEN, '--cost', 'Transport=2000');
  await json('offers', 'withdraw', 'P0001', '--reason', 'A cost was mistyped');
  await json('offers', 'reverse', 'P0001', '--reason', 'To be offered again');
  expect([await books(), (await line()).waits]).toEqual([before, 'undone']);
  const { offer_id } = await json(...OPEN, '--cost', 'Transport=200');
  expect((await line()).matches).toMatchObject([{ reference: offer_id }]);
  expect((await books()).cash).toBe(before.cash + 3000);
});

test('undoing an accepted offer, and paying it back, take two people', async ({ market }) => {
  const { id, holders } = await heldBy(market, [5]);
  const [one, other] = [await addStaff(market), await addStaff(market, 'operations')];
  const offer = await offerFor(market, id);
  await holders[0].call('offers.vote', { offer_id: offer, accept: true });
  for (const [name, input, money] of [
    ['offers withdraw', { reason: 'The export licence was refused' }, 'owed'],
    ['offers refund', { iban: IBAN }, 'returning'],
  ] as const) {
    const { status, proposal } = await one.answer(name, { offer, ...input });
    expect(status).toBe('proposed');
    await other.answer('approvals approve', { proposal });
    expect((await one.run('offers show', { offer })).money).toBe(money);
  }
});

test('a buyer is erased with their account, once their money has gone back', async ({ market }) => {
  const { id, holders } = await heldBy(market, [5]);
  const { json, path } = deskOf(market);
  const buyer = await market.addMember({ cents: 0 });
  const offer_id = await offerFor(market, id, { buyer: 'Ysolde Quillfeather', buyerId: buyer.id });
  await holders[0].call('offers.vote', { offer_id, accept: false });
  await json('member', 'disable', buyer.email);
  await expect(json('member', 'erase', buyer.email)).rejects.toThrow('money of their offer');
  await json('offers', 'refund', offer_id, '--iban', IBAN);
  await json('payouts', 'confirm', (await json('payouts', 'create', path('batch.csv'))).reference);
  await json('member', 'erase', buyer.email);
  for (const table of ['offers', 'payouts', 'payout_batches', 'operator_changes'] as const) {
    const rows = await market.context.db.selectFrom(table).selectAll().execute();
    expect(JSON.stringify(rows), table).not.toMatch(new RegExp(`Quillfeather|${IBAN}`));
  }
});

test('exit terms are fixed when a sale opens, however it opens', async ({ market }) => {
  const { json, path } = deskOf(market);
  const importing = (titles, ...options) => {
    const rows = titles.map((title) => `${title},${title},Test Artist,10,10,25`);
    writeFileSync(path('works.csv'), ['id,title,artist,width_cm,height_cm,price', ...rows].join('\n'));
    return json('import', path('works.csv'), ...options);
  };
  await importing(['Planned', 'Usual', 'Imported']);
  await json('terms', 'set', 'Planned', '--days', '30', '--majority', '75,5 %');
  expect(await json('terms', 'show', 'Usual')).toMatchObject({ ...DEFAULT_RULES, source: 'planned' });
  for (const share of ['0.5', '1', '101', '3/2', '1/0', '0/0', 'half'])
    await expect(json('terms', 'set', 'Usual', '--quorum', share), share).rejects.toThrow('a percentage');
  await expect(json('terms', 'set', 'Usual', '--majority', '1/3')).rejects.toThrow('from 50');
  expect(await officeOf(market).text('sale', 'open', 'Planned', '--dry-run')).toContain(
    'would fix its exit terms for good. A vote lasts 30 days.',
  );
  for (const painting of ['Planned', 'Usual']) await json('sale', 'open', painting);
  await importing(['Imported', 'New'], '--open');

  for (const painting of ['Usual', 'Imported', 'New']) {
    expect(await json('terms', 'show', painting)).toMatchObject({ ...DEFAULT_RULES, source: 'sale' });
    await expect(json('terms', 'set', painting, '--days', '1', '--contract', 'Later')).rejects.toThrow(
      'were fixed',
    );
  }
  const { painting_id } = await json('terms', 'show', 'Planned');
  expect((await market.call('paintings.detail', { painting_id })).exit_terms).toEqual({
    vote_days: 30,
    quorum: DEFAULT_RULES.quorum,
    majority: { numerator: 7550, denominator: 10_000 },
    source: 'sale',
    contract: null,
  });
});

test('a painting sold without terms needs every part, until its contract is recorded', async ({ market }) => {
  const { id, holders } = await heldBy(market, [99, 1]);
  await market.context.db.deleteFrom('exit_terms').execute();
  const { json } = deskOf(market);
  const contract = [
    '--days',
    '7',
    '--quorum',
    '1/2',
    '--majority',
    '3/4',
    '--contract',
    'Deed of 2 May 2024',
  ];
  const outcome = async () => {
    const offer_id = await offerFor(market, id);
    await (await market.signInAgain(holders[0])).call('offers.vote', { offer_id, accept: true });
    await expect(json('terms', 'set', 'P0001', ...contract)).rejects.toThrow('while an offer');
    await passDeadline(market);
    return (await json('offers', 'show', offer_id)).state;
  };
  market.clock.advance(Date.now() - market.clock.now());
  expect(await json('terms', 'show', 'P0001')).toMatchObject({ ...EVERY_PART, source: 'none' });
  expect(await outcome()).toBe('REFUSED');
  await expect(json('terms', 'set', 'P0001', ...contract.slice(0, 6))).rejects.toThrow('Name that contract');
  await json('terms', 'set', 'P0001', ...contract);
  expect(await lastMail(market, holders[1])).toMatch(/Deed of 2 May 2024.*at least 75%/s);
  expect(await outcome()).toBe('ACCEPTED');
});
