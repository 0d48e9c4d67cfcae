import { randomUUID } from 'node:crypto';
import { fundHouse as record } from '#server/money/house/funding.ts';
import { transact } from '#server/platform/context.ts';
import { currencies, money } from '#shared/money/money.ts';

/** Gives the house money of its own in each currency, so that commands can pay dividends and add to wallets. */
export function fundHouse({ context }, cents = 1_000_000_00) {
  return transact(context, async (tx) => {
    for (const currency of currencies)
      await record(tx, { amount: money(cents, currency), bankReference: randomUUID() });
  });
}
