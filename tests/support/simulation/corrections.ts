import { expect } from 'vitest';
import { creditTransfer } from '#server/money/deposits/bank-transfers.ts';
import { adjustWallet, reverseDeposit } from '#server/money/deposits/corrections.ts';
import { transferReferenceOf } from '#server/money/deposits/transfer-reference.ts';
import { money } from '#shared/money/money.ts';

/** The operator's deposits and corrections. */
export function corrections({ model, dice, count, pick, takeOne, write }) {
  const [credited, freed] = [[], []];
  let transfers = 0;

  function takeBack(member, cents, correction) {
    expect(correction.owed.cents, 'owed').toBe(Math.max(0, cents - member.wallet));
    model.takeBack(member, cents);
  }

  return {
    /** To a debtor if there is one, so that nobody is kept out of the market for long. */
    async credit() {
      const member = model.members.find(({ owed }) => owed > 0) ?? pick(model.members);
      const cents = 1 + dice.below(900_00);
      if (freed.length > 0) count('bank reference reused');
      const bankReference = freed.pop() ?? `TX${(transfers += 1)}`;
      const transferReference = await write((tx) => transferReferenceOf(tx, member.id));
      const transfer = { transferReference, bankReference, amount: money(cents, member.currency) };
      for (const repeated of [false, true])
        expect(await write((tx) => creditTransfer(tx, transfer))).toMatchObject({ repeated });
      model.credit(member, cents);
      credited.push({ member, cents, bankReference });
    },
    async reverseDeposit() {
      if (credited.length === 0) return;
      const { member, cents, bankReference } = takeOne(credited);
      const correction = await write((tx) => reverseDeposit(tx, bankReference, 'Mistyped'));
      freed.push(bankReference);
      count('deposit reversal');
      takeBack(member, cents, correction);
    },
    async adjust() {
      const [member, cents, adds] = [pick(model.members), 1 + dice.below(900_00), dice.below(2) === 0];
      const amount = money(adds ? cents : -cents, member.currency);
      const correction = await write((tx) => adjustWallet(tx, member.id, amount, 'Forgotten'));
      count('adjustment');
      if (!adds) takeBack(member, cents, correction);
      model.credit(member, adds ? cents : 0);
    },
  };
}
