import { expect } from 'vitest';
import { platform } from '#server/ledger/accounts.ts';
import { deposit } from '#server/money/deposits/deposit.ts';
import { transact } from '#server/platform/context.ts';
import { money } from '#shared/money/money.ts';
import { test } from '#tests/support/market-test.ts';

test('a reader that follows the feed during concurrent and failed writes misses and repeats nothing', async ({
  market,
}) => {
  const [member, other] = [await market.addMember({ cents: 0 }), await market.addMember()];
  const writes = Promise.allSettled(
    Array.from({ length: 40 }, (_, index) =>
      transact(market.context, async (tx) => {
        await deposit(tx, member.id, money(1, 'EURO'), platform.bank);
        if (index % 4 === 0) throw new Error('rolled back');
      }),
    ),
  );
  const seen = [];
  const read = async () => {
    const page = await member.call('books.activity', { after: seen.length, limit: 7 });
    seen.push(...page.rows.map((row) => row.seq));
    return seen.length < page.last;
  };
  for (let round = 0; round < 10; round += 1) await read();
  await writes;
  while (await read());
  expect(seen).toEqual(Array.from({ length: 30 }, (_, index) => index + 1));
  expect((await other.call('books.activity')).rows).toHaveLength(1);
});
