import { expect } from 'vitest';
import { halt, resumeMarket, resumePainting } from '#server/market/trading/halting.ts';
import { closeSale } from '#server/market/trading/interventions.ts';
import { approveWithdrawal, rejectWithdrawal } from '#server/money/withdrawals/decisions.ts';
import { writeSettings } from '#server/platform/settings.ts';
import { runTask } from '#server/platform/tasks/tasks.ts';
import { payDividend } from '#server/works/dividends/dividends.ts';
import { dividendReversal, reverseDividend } from '#server/works/dividends/reversal.ts';
import { DAY_MS } from '#shared/time.ts';
import { compareMembers } from './compare.ts';
import { markOf } from './prices.ts';

/** What the operator does, and what time does. Each operation acts on the server and on the model. */
export function operatorOperations({ market, model, dice, count, pick, takeOne, open, write, fund }) {
  const dividends = [];
  let year = 1900;

  async function runJobs() {
    await market.runJobs();
    model.catchUp();
  }

  async function passDays(days) {
    market.clock.advance(days * DAY_MS);
    if (!model.stale) await market.setRate(model.rate / 1e6);
    model.startDay();
    await runJobs();
    for (const member of model.members) member.client = await market.signInAgain(member.client);
    await compareMembers(model);
  }

  return {
    runJobs,
    nextDay: () => passDays(1),
    /** A week without a new rate leaves it stale, whatever holidays it has. */
    async loseRates() {
      model.stale = true;
      await passDays(7);
      count('stale rate');
    },
    /** By up to 5%, so that a bid's cushion absorbs some moves and not others. */
    async moveRate() {
      model.rate += Math.round((model.rate * (dice.below(1001) - 500)) / 10_000);
      await market.setRate(model.rate / 1e6);
      const wasStale = model.stale;
      model.stale = false;
      count(wasStale ? 'fresh rate' : 'rate move');
      // The orders that waited usually meet before any other arrives.
      if (wasStale && dice.below(4) > 0) await runJobs();
    },
    async changeTerms() {
      [model.purchaseFee, model.saleFee] = [dice.below(300), dice.below(300)];
      model.bandBps = pick([2500, 2500, 1000, 150, 0]);
      await writeSettings(market.context, {
        purchase_fee_bps: model.purchaseFee,
        sale_fee_bps: model.saleFee,
        price_band_bps: model.bandBps,
      });
    },
    async halt() {
      const painting = dice.below(4) === 0 ? undefined : pick(model.paintings);
      await write((tx) => halt(tx, painting?.id, 'News is expected'));
      (painting ?? model).halted = true;
    },
    async resume() {
      const halted = pick([model, ...model.paintings].filter((each) => each.halted));
      if (!halted) return;
      if (halted === model) {
        await write(resumeMarket);
        model.halted = false;
        count('market resumed');
        return;
      }
      const price = pick([undefined, Math.ceil((markOf(halted) * (60 + dice.below(90))) / 100)]);
      await resumePainting(market.context, halted.id, price);
      model.resume(halted, price);
      count(`${halted.resale ? 'resale' : 'primary sale'} resumed ${price ? 'at a price' : 'as it was'}`);
    },
    /** Of a sale that has sold half of its parts. */
    async closeSale() {
      const painting = pick(model.paintings);
      const { id, resale, halted, reserved, parts } = painting;
      if (resale || halted || reserved > 0 || model.issuer.parts[id] > parts / 2) return;
      await write((tx) => closeSale(tx, id));
      model.closeSale(painting);
      count('sale closed');
    },
    async decide() {
      const withdrawal = takeOne(open.withdrawals);
      if (!withdrawal) return;
      const { reference_id, member } = withdrawal;
      const approved = member.owed === 0 && dice.below(4) > 0;
      await write((tx) =>
        approved ? approveWithdrawal(tx, reference_id) : rejectWithdrawal(tx, reference_id, 'No'),
      );
      model.decide(withdrawal, approved);
      count(approved ? 'approval' : 'rejection');
    },
    fund: () => fund(pick(model.members), 1 + dice.below(400_00)),
    async dividend() {
      const [painting, perPart] = [pick(model.paintings), 1 + dice.below(40)];
      const predicted = model.payDividend(painting, perPart);
      const paying = write((tx) =>
        payDividend(tx, { paintingId: painting.id, year: year++, cents: perPart * painting.parts }),
      );
      if (Array.isArray(predicted)) return expect(paying).rejects.toThrow('is stale');
      dividends.push({ ...predicted, reference: (await paying).reference });
      return count('dividend');
    },
    async reverseDividend() {
      const dividend = takeOne(dividends);
      if (!dividend) return;
      const { reference } = await write((tx) => reverseDividend(tx, dividend.reference, 'Mistyped'));
      await runTask(market.context, dividendReversal, reference);
      for (const { member, cents } of dividend.shares) model.takeBack(member, cents);
      count('dividend reversal');
    },
  };
}
