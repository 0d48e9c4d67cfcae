import { expect } from 'vitest';
import { updateMember } from '#server/members/accounts/members.ts';
import { transact } from '#server/platform/context.ts';
import { ITEMS_PER_STEP, takeStep } from '#server/platform/tasks/tasks.ts';
import { noticeDelivery } from '#server/works/notices/delivery.ts';
import { DAY_MS } from '#shared/time.ts';
import { test } from '#tests/support/market-test.ts';
import { sendNotice } from '#tests/support/notices.ts';
import { officeOf } from '#tests/support/office.ts';
import { onResale } from '#tests/support/resale.ts';
import { addStaff } from '#tests/support/staff.ts';

const words = { subject: 'On loan', text: 'Until May.', subjectFr: 'En prêt', textFr: 'Jusqu’en mai.' };

/** The notices in the outbox, in the order of its queue. */
const mails = ({ context }) =>
  context.db
    .selectFrom('outbox')
    .selectAll()
    .where((row) => row.or([row('body', 'like', '%This notice%'), row('body', 'like', '%Cet avis%')]))
    .orderBy('id')
    .execute();
const mine = async (member) =>
  (await member.call('notices.mine')).notices.map(({ subject, sent }) => [subject.en, sent]);

test('a work’s holders are mailed once, in their language, and its text stays text', async ({ market }) => {
  const painting = await market.addPainting();
  const english = await market.addMember();
  const french = await market.addMember({ language: 'fr' });
  const late = await market.addMember();
  for (const member of [english, french]) await member.buy(painting.id, 2);
  const staff = await addStaff(market, 'operations');
  const text = "<b>{work}</b> {marketplace} $& '); drop table notices; --\r\n\r\nSecond paragraph";
  const input = { ...words, painting: 'p1', subject: ' On loan\r\nBcc: x@example.test\u202e ', text };

  const { result } = await staff.answer('notices send', input, { dry_run: true });
  expect(result).toMatchObject({ reference: null, recipients: 2, painting: { symbol: 'P0001' } });
  expect(await mine(english)).toEqual([]);

  expect(await staff.run('notices send', input)).toMatchObject({ state: 'sending' });
  await late.buy(painting.id, 1);
  await market.runJobs();
  await market.runJobs();
  const subject = 'On loan Bcc: x@example.test';
  const plain = "<b>{work}</b> {marketplace} $& '); drop table notices; --\n\nSecond paragraph";
  const sent = await mails(market);
  expect(sent).toHaveLength(2);
  expect(sent.find(({ recipient }) => recipient === english.email)).toMatchObject({
    subject: `“Blue Harbour”: ${subject}`,
    body: expect.stringContaining(plain),
  });
  expect(sent.find(({ recipient }) => recipient === french.email)).toMatchObject({
    subject: '«\u00a0Port bleu\u00a0»\u00a0: En prêt',
    body: expect.stringContaining('Jusqu’en mai.'),
  });
  expect(await mine(english)).toEqual([[subject, true]]);
  expect(await mine(late)).toEqual([[subject, false]]);
  expect(await mine(await market.addMember())).toEqual([]);
  expect(await market.call('notices.ofPainting', { painting_id: painting.id })).toMatchObject({
    notices: [{ text: { en: plain, fr: 'Jusqu’en mai.' } }],
    total: 1,
  });
  expect((await staff.run('notices list', {})).notices).toMatchObject([{ state: 'sent', recipients: 2 }]);
});

test('listed parts count, and who has sold keeps the earlier notices but gets no more', async ({
  market,
}) => {
  const { id, members } = await onResale(market, ['EURO', 'EURO']);
  const [seller, buyer] = members;
  await seller.sell(id, 10, 10);
  await sendNotice(market, id, 'First');
  await buyer.buy(id, 10);
  await sendNotice(market, id, 'Second');
  expect(await mine(seller)).toEqual([['First', true]]);
  expect(await mine(buyer)).toEqual([
    ['Second', true],
    ['First', true],
  ]);
  expect(await buyer.call('notices.mine', { limit: 1, offset: 1 })).toMatchObject({
    notices: [{ subject: { en: 'First' } }],
    total: 2,
  });
});

test('mail to everybody goes in steps, resumes after a restart, and stops when withdrawn', async ({
  market,
}) => {
  const member = await market.addMember({ cents: 0 });
  for (let count = 0; count < ITEMS_PER_STEP; count += 1) await market.addMember({ cents: 0 });
  await market.addMember({ cents: 0, email_verified_at: null });
  const { id: disabled } = await market.addMember({ cents: 0 });
  await transact(market.context, (tx) => updateMember(tx, disabled, { disabled_at: tx.clock.now() }));
  const staff = await addStaff(market, 'operations');
  const everybody = ITEMS_PER_STEP + 1;
  async function sendOneStep(subject) {
    const { reference } = await staff.run('notices send', { ...words, subject, everybody: true });
    await transact(market.context, (tx) => takeStep(tx, noticeDelivery, reference));
    return reference;
  }

  await sendOneStep('Kept');
  expect(await mails(market)).toHaveLength(ITEMS_PER_STEP);
  await market.restart();
  await market.runJobs();
  const sent = await mails(market);
  expect([sent.length, new Set(sent.map(({ recipient }) => recipient)).size]).toEqual([everybody, everybody]);
  // Other mail expires within three days, and so leaves first.
  expect(sent[0].expires_at).toBeGreaterThan(market.clock.now() + 3 * DAY_MS);

  const reference = await sendOneStep('A mistake');
  await staff.run('notices withdraw', { reference: reference.toLowerCase() });
  await market.runJobs();
  expect(await mails(market)).toHaveLength(everybody + ITEMS_PER_STEP);
  expect(await mine(member)).toEqual([['Kept', true]]);
  expect((await staff.run('notices list', {})).notices.map(({ state }) => state)).toEqual([
    'withdrawn',
    'sent',
  ]);
  await expect(staff.run('notices withdraw', { reference })).rejects.toThrow('already been withdrawn');
});

test('the command needs one audience and both languages, and does not send twice', async ({ market }) => {
  await market.addPainting();
  const office = officeOf(market);
  const options = ['--subject', 'Closed', '--text', 'On Sunday.', '--subject-fr', 'Fermé', '--text-fr'];
  const send = (...more) => office.text('notices', 'send', ...options, ...more);
  await expect(send('Dimanche.')).rejects.toThrow('Either name a painting');
  await expect(send('Dimanche.', 'P1', '--everybody')).rejects.toThrow('Either name a painting');
  await expect(send(' ', '--everybody')).rejects.toThrow('from 1 to 5,000 characters');
  await expect(send('x'.repeat(5001), '--everybody')).rejects.toThrow('from 1 to 5,000 characters');
  expect(await office.text('notices', 'list')).toContain('No notice has been sent.');
  expect(await send('Dimanche.', '--everybody')).toContain('mails it to everybody (0 members)');
  await expect(send('Dimanche.', '--everybody')).rejects.toThrow('The same notice was sent');
  expect(await send('Dimanche.', 'P1')).toContain('the holders of P0001, “Blue Harbour”');
  expect(await office.text('notices', 'list', 'P1')).toMatch(/P0001 +0 +sent +Closed/);
});
