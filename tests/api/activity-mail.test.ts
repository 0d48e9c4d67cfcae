import { expect } from 'vitest';
import { LONGEST_WAIT_MS, mailActivity, QUIET_MS } from '#server/members/alerts/mail.ts';
import { approveWithdrawal, rejectWithdrawal } from '#server/money/withdrawals/decisions.ts';
import { transact } from '#server/platform/context.ts';
import { payDividend } from '#server/works/dividends/dividends.ts';
import { test } from '#tests/support/market-test.ts';
import { onResale } from '#tests/support/resale.ts';
import { addWithdrawer } from '#tests/support/withdrawals.ts';

const inbox = (market, member) => market.call('practice.inbox', { to: member.email });

/** Two nodes run the job at once. */
async function after(market, ms) {
  market.clock.advance(ms);
  await Promise.all([mailActivity(market.context), mailActivity(market.context)]);
}

test('a burst of fills and dividends is one mail in the member’s language, sent once', async ({ market }) => {
  const { id, members } = await onResale(market, ['EURO', 'EURO']);
  const [seller, bidder] = members;
  await bidder.call('account.setLanguage', { lang: 'fr' });
  await bidder.bid(id, 2, 12);
  await seller.sell(id, 2, 12);
  await after(market, QUIET_MS - 1);
  await transact(market.context, (tx) => payDividend(tx, { paintingId: id, year: 2025, cents: 20_00 }));
  await after(market, 1);
  expect(await inbox(market, seller)).toEqual([]);

  await after(market, QUIET_MS);
  await market.restart();
  await after(market, LONGEST_WAIT_MS);
  const [mail, ...others] = await inbox(market, seller);
  expect(others).toEqual([]);
  expect(mail.subject).toBe('2 new alerts');
  expect(mail.text).toContain(
    'You sold 2 parts of “Blue Harbour” and received €24.00.\nYou received €8.00 for 8 parts of “Blue Harbour”.',
  );
  expect(await inbox(market, bidder)).toMatchObject([
    {
      subject: '2 nouvelles alertes',
      text: expect.stringMatching(/acheter 2 parts de «\sPort bleu\s» pour 24,00\s€/),
    },
  ]);
});

test('fills that never pause are still mailed', async ({ market }) => {
  const { id, members } = await onResale(market, ['EURO', 'EURO']);
  const [seller, bidder] = members;
  await bidder.bid(id, 2, 12);
  await seller.sell(id, 1, 12);
  market.clock.advance(LONGEST_WAIT_MS);
  await (await market.signInAgain(seller)).sell(id, 1, 12);
  await after(market, 0);
  expect(await inbox(market, seller)).toMatchObject([{ subject: '2 new alerts' }]);
});

test('decided withdrawals are mailed, except those decided while the member had opted out', async ({
  market,
}) => {
  const member = await addWithdrawer(market);
  async function decide(decision) {
    const { reference_id } = await member.withdraw(100);
    await transact(market.context, (tx) => decision(tx, reference_id, 'Wrong account'));
    await after(market, QUIET_MS);
  }
  const before = (await inbox(market, member)).length;
  await decide(approveWithdrawal);
  expect(await member.call('alerts.setMail', { activity_mail: false })).toMatchObject({
    activity_mail: false,
  });
  await decide(approveWithdrawal);
  await member.call('alerts.setMail', { activity_mail: true });
  await decide(rejectWithdrawal);
  const mails = await inbox(market, member);
  expect(mails.slice(0, mails.length - before).map(({ subject }) => subject)).toEqual([
    'Withdrawal rejected',
    'Withdrawal approved',
  ]);
});

test.for(['ask', 'bid'])('the fills of one %s are one line of one mail', async (side, { market }) => {
  const { id, members } = await onResale(market, ['EURO', 'EURO']);
  const [member, other] = members;
  const [place, meet] = side === 'ask' ? ['sell', 'bid'] : ['bid', 'sell'];
  await member[place](id, 5, 12);
  async function fill(...sizes) {
    const again = await market.signInAgain(other);
    for (const parts of sizes) {
      await again[meet](id, parts, 12);
      market.clock.advance(1000);
    }
    await after(market, LONGEST_WAIT_MS);
    const mails = await inbox(market, member);
    return mails.flatMap(({ text }) => text.match(/\d parts? of .*€\d+/g) ?? []);
  }
  expect(await fill(1, 1)).toEqual([expect.stringMatching(/^2 parts.*€24$/)]);
  expect(await fill(1)).toHaveLength(1);
  expect(await fill(1, 1)).toEqual([expect.stringMatching(/^5 parts.*€60$/), expect.anything()]);
});
