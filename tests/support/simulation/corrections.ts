import { expect } from 'vitest';
import { collectDebts } from '#server/money/debts.ts';
import { creditTransfer } from '#server/money/deposits/bank-transfers.ts';
import { adjustWallet, reverseDeposit } from '#server/money/deposits/corrections.ts';
import { money } from '#shared/money/money.ts';
import { IBAN } from '../withdrawals.ts';

/** The operator's deposits and corrections. A debt is followed until it is repaid, within the step that made it. */
export function corrections({ market, model, dice, count, pick, takeOne, write }) {
  const [credited, freed] = [[], []];
  let transfers = 0;

  async function credit(member, cents) {
    if (freed.length > 0) count('bank reference reused');
    const bankReference = freed.pop() ?? `TX${(transfers += 1)}`;
    const { transfer_reference: transferReference } = await member.client.call('funding.details');
    const transfer = { transferReference, bankReference, amount: money(cents, member.currency) };
    for (const repeated of [false, true])
      expect(await write((tx) => creditTransfer(tx, transfer))).toMatchObject({ repeated });
    member.wallet += cents;
    credited.push({ member, cents, bankReference });
  }

  async function takeBack(member, cents, correction) {
    const owed = model.takeBack(member, cents);
    expect(correction.owed.cents, 'owed').toBe(owed);
    if (owed === 0) return;
    count('debt');
    const withdrawal = { payment_method: 'bank', account: IBAN, amount: 1 };
    expect((await member.client.send('withdrawal.request', withdrawal)).code).toBe('in_debt');
    await collectDebts(market.context);
    const left = model.collect(member, owed);
    await credit(member, left + 1 + dice.below(900_00));
    model.takeBack(member, left);
  }

  return {
    credit: () => credit(pick(model.members), 1 + dice.below(900_00)),
    async reverseDeposit() {
      if (credited.length === 0) return;
      const { member, cents, bankReference } = takeOne(credited);
      const correction = await write((tx) => reverseDeposit(tx, bankReference, 'Mistyped'));
      freed.push(bankReference);
      count('deposit reversal');
      await takeBack(member, cents, correction);
    },
    async adjust() {
      const [member, cents, adds] = [pick(model.members), 1 + dice.below(900_00), dice.below(2) === 0];
      const amount = money(adds ? cents : -cents, member.currency);
      const correction = await write((tx) => adjustWallet(tx, member.id, amount, 'Forgotten'));
      count('adjustment');
      if (adds) member.wallet += cents;
      else await takeBack(member, cents, correction);
    },
  };
}
