import { expect } from 'vitest';
import { platform } from '#server/ledger/accounts.ts';
import { deposit } from '#server/money/deposits/deposit.ts';
import { transact } from '#server/platform/context.ts';
import { seededRandom } from '#server/platform/random.ts';
import { money } from '#shared/money/money.ts';
import { cardOperations } from './cards.ts';
import { compareMembers, comparePaintings } from './compare.ts';
import { corrections } from './corrections.ts';
import { estateOperations } from './estates.ts';
import { failedSales } from './failed-sale.ts';
import { giftOperations } from './gifts.ts';
import { IBAN, memberOperations } from './members.ts';
import { Model } from './model.ts';
import { offerOperations } from './offers.ts';
import { operatorOperations } from './operator.ts';
import { ordersForSize } from './size.ts';
import { unreliably } from './unreliably.ts';

const MEMBERS = 14;
const STEPS_BETWEEN_COMPARISONS = 20;
const paintingPlans = [
  ['EURO', 13_37, 160],
  ['USD', 27_01, 110],
  ['EURO', 99, 40],
  ['USD', 41_50, 2000],
] as const;

const weights = {
  reserve: 50,
  confirm: 30,
  giveUp: 6,
  payByCard: 6,
  chargeBack: 4,
  winDispute: 1,
  sell: 48,
  bid: 44,
  cancel: 12,
  withdraw: 8,
  decide: 6,
  fund: 2,
  credit: 6,
  reverseDeposit: 2,
  adjust: 3,
  dividend: 2,
  reverseDividend: 1,
  closeSale: 6,
  changeTerms: 4,
  moveRate: 8,
  loseRates: 2,
  halt: 3,
  resume: 16,
  runJobs: 4,
  nextDay: 1,
};

async function setUp(market, model, dice) {
  model.rate = 1_161_700;
  await market.setRate(model.rate / 1e6);
  for (const [currency, issuePrice, parts] of paintingPlans) {
    const { id } = await market.addPainting({ currency, issue_price: issuePrice, total_parts: parts });
    model.issuer.parts[id] = parts;
    model.paintings.push({
      id,
      currency,
      parts,
      issuePrice,
      reserved: 0,
      resale: false,
      halted: false,
      asks: [],
      bids: [],
      traded: [],
      basePrice: issuePrice,
      openingMark: issuePrice,
    });
  }
  for (let index = 0; index < MEMBERS; index += 1) {
    const [currency, wallet] = [index % 2 ? 'USD' : 'EURO', 1 + dice.below(2000_00)];
    const client = await market.addMember({ currency, cents: wallet });
    await client.call('profile.setBank', { account_owner: 'Test Member', iban: IBAN });
    const parts = Object.fromEntries(model.paintings.map(({ id }) => [id, 0]));
    model.members.push({ id: client.id, client, currency, wallet, held: 0, owed: 0, parts, primary: false });
  }
}

/**
 * Runs seeded operations on a real server and on the model, and throws when they differ. Returns what happened.
 * `around` takes each step, so that a test can act at the same instant, before or after it.
 */
export async function simulate(
  market,
  { seed, steps, moreWeights = {} as Record<string, number>, around = (take, _step, _model) => take() },
) {
  const deck = Object.entries({ ...weights, ...moreWeights }).flatMap(([name, weight]) =>
    Array.from({ length: weight }, () => name),
  );
  const dice = seededRandom(seed);
  const happened: Record<string, number> = {};
  const count = (what) => (happened[what] = (happened[what] ?? 0) + 1);
  const model = new Model(count);
  const write = (work) => transact(market.context, work);

  /** The model must reach the same verdict as the server. True if that is a success. */
  function agree(route, answer, predicted) {
    const outcome = answer.code ?? 'ok';
    expect(Array.isArray(predicted) ? predicted : ['ok'], route).toContain(outcome);
    count(`${route} ${outcome}`);
    return outcome === 'ok';
  }

  /** Sends a command over a bad line. Returns what the model made of it, if it arrived and succeeded. */
  async function command(member, route, input, predict) {
    const answer = await unreliably({ market, dice, count }, member.client, route, input);
    if (!answer) return undefined;
    const predicted = predict();
    if (!agree(route, answer, predicted)) return undefined;
    return Object.assign(predicted, { reference_id: answer.data.reference_id });
  }

  const world = {
    market,
    model,
    dice,
    count,
    write,
    agree,
    command,
    open: { orders: [], withdrawals: [] },
    pick: (list) => list[dice.below(Math.max(1, list.length))],
    takeOne: (list) => list.splice(dice.below(Math.max(1, list.length)), 1)[0],
    async fund(member, cents) {
      await write((tx) => deposit(tx, member.id, money(cents, member.currency), platform.bank));
      member.wallet += cents;
    },
  };
  const operations = {
    ...memberOperations(world),
    ...ordersForSize(world),
    ...cardOperations(world),
    ...giftOperations(world),
    ...operatorOperations(world),
    ...corrections(world),
    ...failedSales(world),
    ...estateOperations(world),
    ...offerOperations(world),
  };

  await setUp(market, model, dice);
  for (let step = 1; step <= steps; step += 1) {
    const name = world.pick(deck);
    try {
      // No two reservations lapse at the same instant.
      market.clock.advance(1);
      await around(operations[name], step, model);
      if (step % STEPS_BETWEEN_COMPARISONS === 0 || step === steps) await comparePaintings(market, model);
      if (step === steps) await compareMembers(model);
    } catch (error) {
      throw new Error(`Seed ${seed} differs at step ${step} (${name}): ${error.message}`, { cause: error });
    }
  }
  return happened;
}
