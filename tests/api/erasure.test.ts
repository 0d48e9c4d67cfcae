import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { sql } from 'kysely';
import { expect } from 'vitest';
import { setPicture } from '#server/members/profile/picture.ts';
import { transferReferenceOf } from '#server/money/deposits/transfer-reference.ts';
import { tablesAfter } from '#server/office/backup/schema.ts';
import { erasers } from '#server/office/members/erasers.ts';
import { migrations } from '#server/platform/database/migrations/index.ts';
import { DATABASE_FILE } from '#server/platform/database/open.ts';
import { writeSettings } from '#server/platform/settings.ts';
import { latestCode, PASSWORD } from '../support/api.ts';
import { give } from '../support/gifts.ts';
import { fundHouse } from '../support/house.ts';
import { test } from '../support/market-test.ts';
import { officeOf } from '../support/office.ts';
import { addStaff } from '../support/staff.ts';
import { addWithdrawer, IBAN } from '../support/withdrawals.ts';

const OWN_IBAN = 'NL91ABNA0417164300';
const PERSONAL = new RegExp(`quillf|ysolde|holdername|639987654|1961-07-13|${OWN_IBAN}`, 'i');
const tables = tablesAfter(migrations);

/** The columns of the whole database in which a pattern shows, in clear or in Base64. */
async function columnsHolding({ context }, pattern) {
  const found = new Set<string>();
  for (const { name } of tables) {
    for (const row of (await sql<object>`select * from ${sql.table(name)}`.execute(context.db)).rows) {
      for (const [column, value] of Object.entries(row)) {
        const encoded = String(value).match(/[\w+/-]{40,}/g) ?? [];
        const texts = [String(value), ...encoded.map((each) => Buffer.from(each, 'base64').toString())];
        if (texts.some((text) => pattern.test(text))) found.add(`${name}.${column}`);
      }
    }
  }
  return [...found].toSorted();
}

async function expectNoneInFile({ context, database }) {
  await sql`pragma wal_checkpoint(truncate)`.execute(context.db);
  expect(PERSONAL.exec(readFileSync(join(database.args[1], DATABASE_FILE), 'latin1'))?.[0]).toBeUndefined();
}

test('nothing in the whole database names an erased member, and the books still audit', async ({
  market,
}) => {
  const { json } = officeOf(market);
  const { db } = market.context;
  const path = (name) => join(market.database.args[1], name);
  await fundHouse(market);
  await writeSettings(market.context, { bank_holder: 'Gallery', bank_iban: 'FR7600000000000000000000097' });
  const [admin, second] = [await addStaff(market), await addStaff(market, 'operations')];
  const name = { first_name: 'Ysolde', last_name: 'Quillfeather' };
  const member = await market.addMember({
    ...name,
    email: 'quillf-old@example.test',
    phone_number: '639987654',
    birth_date: '1961-07-13',
  });
  const other = await addWithdrawer(market);
  await json('member', 'note', member.email, '--text', 'Ysolde called');
  await json('member', 'note', other.email, '--text', 'Stays on file');

  const email = 'quillf@example.test';
  await member.call('profile.changeEmail', { email, password: PASSWORD });
  await member.call('profile.confirmEmail', { email, code: await latestCode(market.url, email) });
  const own = await market.signInAgain({ ...member, email });
  await own.call('inheritance.setBeneficiaries', {
    beneficiaries: [{ name: 'Tom Quillfeather', contact: '', wish: '' }],
    password: own.password,
  });
  await own.call('profile.setBank', { account_owner: 'Ysolde Quillfeather', iban: OWN_IBAN });
  await own.call('profile.setPaypal', { email: 'quillf-pay@example.test' });
  await own.call('profile.requestDisable', { reason: 'Ysolde is moving' });
  const { picture } = await setPicture(market.context, member.id, createCanvas(64, 64).toBuffer('image/png'));
  const message = {
    ...name,
    email,
    phone: '0639987654',
    object: 'Hi',
    message: 'Hello',
    language: 'en',
  } as const;
  await db
    .insertInto('contact_messages')
    .values({ ...message, created_at: 1 })
    .execute();

  const painting = await market.addPainting({ total_parts: 2 });
  await other.buy(painting.id, 1);
  const { reference_id } = await own.buy(painting.id, 1, {
    owner: 'Holdername Friend',
    accept_responsibility: true,
  });
  await own.call('certificate.issue', { reference_id });
  await other.call(
    'gifts.accept',
    await give(market, own, painting, 1, other.email, { message: 'From Ysolde' }),
  );
  const gift = await give(market, other, painting, 1, email, { message: 'For Ysolde' });
  await own.call('gifts.accept', gift);
  await own.call('certificate.issue', gift);
  await own.sell(painting.id, 1, 25);
  await other.buy(painting.id, 1);

  const transfer = await transferReferenceOf(market.context, member.id);
  await json(
    'deposits',
    'credit',
    transfer,
    '--amount',
    '5',
    '--currency',
    'EURO',
    '--bank-reference',
    'B-1',
  );
  const flag = await db
    .insertInto('flags')
    .values({
      member_id: member.id,
      kind: 'payee-name',
      subject: 'ysolde',
      facts: '{"value":"Ysolde"}',
      raised_at: 1,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await json('flags', 'clear', String(flag.id), '--note', 'Ysolde showed a statement');
  await db
    .updateTable('members')
    .set({ verified_name: 'Ysolde Quillfeather' })
    .where('id', '=', member.id)
    .execute();
  await json('deposits', 'reverse', 'B-1', '--reason', 'Not from Ysolde');
  const day = new Date().toISOString().slice(0, 10);
  writeFileSync(path('bank.csv'), `Date,Name,Label,Amount\n${day},Y Quillfeather,${transfer} Ysolde,7.00`);
  await json('bank', 'import', path('bank.csv'));
  await json('adjust', email, '--amount', '1', '--currency', 'EURO', '--reason', 'For Ysolde');
  await admin.run('member export', { email, file: 'data.json' });
  await json('disable-requests', 'accept', email);

  await other.withdraw(5);
  const returned = await json('withdrawals', 'payout-disabled', email);
  const { proposal } = await admin.answer('payouts create', { format: 'sepa' });
  await second.answer('approvals approve', { proposal });
  await json('withdrawals', 'return', returned.reference_id, '--reason', 'Quillfeather is unknown');
  await json('withdrawals', 'payout-disabled', email);
  await json('payouts', 'confirm', (await json('payouts', 'create', path('b.csv'))).reference);

  const before = await columnsHolding(market, PERSONAL);
  expect(before).toEqual(
    expect.arrayContaining([
      'activity.note',
      'bank_lines.party_name',
      'certificates.code',
      'gifts.certificate',
      'operator_changes.arguments',
      'outbox.recipient',
      'payout_batches.content',
      'proposals.wording',
      'purchases.holder',
      'staff_requests.answer',
    ]),
  );
  await admin.answer('member erase', { email }, { dry_run: true });
  expect(await columnsHolding(market, PERSONAL)).toEqual(before);
  await admin.run('member erase', { email: ' QUILLF@example.test' });
  expect(await json('bank', 'import', path('bank.csv'))).toMatchObject({ known: 1 });

  expect(await columnsHolding(market, PERSONAL)).toEqual([]);
  if (process.env.TEST_DATABASE === 'sqlite') await expectNoneInFile(market);
  expect(await db.selectFrom('files').select('path').where('path', '=', picture).execute()).toEqual([]);
  expect(await columnsHolding(market, new RegExp(IBAN))).toContain('payout_batches.content');
  expect(await columnsHolding(market, /Stays on file/)).toEqual([
    'member_notes.text',
    'operator_changes.arguments',
  ]);
  const anonymous = `${member.id}@erased.invalid`;
  expect((await json('log')).changes[0]).toMatchObject({ command: 'member erase', arguments: [anonymous] });
  expect((await json('member', 'history', anonymous)).total).toBeGreaterThan(8);
  await expect(json('member', 'enable', anonymous)).rejects.toThrow('erased');
  await expect(db.updateTable('activity').set({ note: 'x' }).execute()).rejects.toThrow('append-only');
  await market.addMember({ email });
});

test('an account is erased only once it is disabled, unfrozen, empty and clear of debt', async ({
  market,
}) => {
  const { json } = officeOf(market);
  const [funded, holder, empty] = [
    await market.addMember(),
    await market.addMember({ cents: 25_00 }),
    await market.addMember({ cents: 0 }),
  ];
  await holder.buy((await market.addPainting()).id, 1);
  const erase = ({ email }) => json('member', 'erase', email);
  await expect(erase(empty)).rejects.toThrow('not disabled');
  for (const { email } of [funded, holder, empty]) await json('member', 'disable', email);
  await expect(erase(funded)).rejects.toThrow('holds money');
  await expect(erase(holder)).rejects.toThrow('holds parts');
  await json('member', 'freeze', empty.email, '--reason', 'A check');
  await expect(erase(empty)).rejects.toThrow('frozen');
  await json('member', 'unfreeze', empty.email);
  await json('adjust', empty.email, '--amount=-1', '--currency', 'EURO', '--reason', 'A fee');
  await expect(erase(empty)).rejects.toThrow('in debt');
});

/** Tables that refer to a member or have a column that could name one, and yet have nothing to erase. */
const NOTHING_TO_ERASE = {
  'figures, under the member’s id': [
    'balances',
    'bank_credits',
    'dividend_shares',
    'events',
    'ledger_transfers',
    'offer_voters',
    'orders',
    'part_movements',
    'seal_changes',
    'settlement_shares',
    'trades',
  ],
  'about others than members': ['artists', 'consignors', 'content', 'notices', 'settings', 'staff'],
  'the erasure’s own': ['erasing', 'members'],
};

test('every table that could hold personal data is erased, or said to hold none', () => {
  const suspects = tables.filter(({ columns }) =>
    columns.some((column) => /member|buyer|owner|email|name|iban|phone|recipient|arguments/.test(column)),
  );
  const known = new Set([...Object.keys(erasers), ...Object.values(NOTHING_TO_ERASE).flat()]);
  expect(suspects.map(({ name }) => name).filter((name) => !known.has(name))).toEqual([]);
});
