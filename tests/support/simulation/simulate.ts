import { expect } from 'vitest';
import { platform } from '#server/ledger/accounts.ts';
import { deposit } from '#server/money/deposits/deposit.ts';
import { approveWithdrawal, rejectWithdrawal } from '#server/money/withdrawals/decisions.ts';
import { transact } from '#server/platform/context.ts';
import { seededRandom } from '#server/platform/random.ts';
import { writeSettings } from '#server/platform/settings.ts';
import { payDividend } from '#server/works/dividends/dividends.ts';
import { money } from '#shared/money/money.ts';
import { DAY_MS } from '#shared/time.ts';
import { wrongCode } from '../api.ts';
import { corrections } from './corrections.ts';
import { Model } from './model.ts';
import { unreliably } from './unreliably.ts';

const MEMBERS = 14;
const IBAN = 'DE89370400440532013000';
const paintingPlans = [
  ['EURO', 13_37, 240],
  ['USD', 7_01, 300],
  ['EURO', 99, 150],
  ['USD', 41_50, 2000],
] as const;

async function setUp(market, model, dice) {
  model.rate = 1_161_700;
  await market.setRate(model.rate / 1e6);
  for (const [currency, issuePrice, parts] of paintingPlans) {
    const { id } = await market.addPainting({ currency, issue_price: issuePrice, total_parts: parts });
    model.paintings.push({
      id,
      currency,
      issuePrice,
      parts,
      unsold: parts,
      reserved: 0,
      resale: false,
      asks: [],
      bids: [],
    });
  }
  for (let index = 0; index < MEMBERS; index += 1) {
    const [currency, wallet] = [index % 2 ? 'USD' : 'EURO', 1 + dice.below(3000_00)];
    const client = await market.addMember({ currency, cents: wallet });
    await client.call('profile.setBank', { account_owner: 'Test Member', iban: IBAN });
    const parts = Object.fromEntries(model.paintings.map(({ id }) => [id, 0]));
    model.members.push({ id: client.id, client, currency, wallet, held: 0, parts, primary: false });
  }
}

/** What members see of their wallets and holdings must be what the model says. */
async function compare(model) {
  for (const member of model.members) {
    const { wallet_amount, wallet_held } = await member.client.call('account.profile');
    const { getParts } = await member.client.call('books.parts', { limit: 200 });
    const partsOf = ({ id }) => getParts.find((row) => row._id === id)?.quantity ?? 0;
    expect(
      [wallet_amount.cents, wallet_held.cents, ...model.paintings.map(partsOf)],
      'wallet, held, parts',
    ).toEqual([
      member.wallet,
      member.held,
      ...model.paintings.map((painting) => model.holding(member, painting)),
    ]);
  }
}

/** Runs seeded operations on a real server and on the model, and throws when they differ. Returns what happened. */
export async function simulate(market, { seed, steps }) {
  const dice = seededRandom(seed);
  const model = new Model();
  const happened: Record<string, number> = {};
  const count = (what) => (happened[what] = (happened[what] ?? 0) + 1);
  const pick = (list) => list[dice.below(Math.max(1, list.length))];
  const takeOne = (list) => list.splice(dice.below(Math.max(1, list.length)), 1)[0];
  const write = (work) => transact(market.context, work);
  const open = { reservations: [], orders: [], withdrawals: [] };
  let year = 1990;

  /** Sends a command over a bad line. If it arrived, the model must reach the same verdict. */
  async function command(member, route, input, predict) {
    const answer = await unreliably({ market, dice, count }, member.client, route, input);
    if (!answer) return undefined;
    const predicted = predict();
    expect(answer.code ?? 'ok', route).toBe(typeof predicted === 'string' ? predicted : 'ok');
    count(`${route} ${answer.code ?? 'ok'}`);
    return answer.code
      ? undefined
      : Object.assign(predicted ?? {}, { reference_id: answer.data.reference_id });
  }

  const operations = {
    ...corrections({ market, model, dice, count, pick, takeOne, write }),
    async reserve() {
      const [member, painting, parts] = [pick(model.members), pick(model.paintings), 1 + dice.below(24)];
      if (open.reservations.filter((each) => each.member === member).length >= 4) return;
      const order = { painting_id: painting.id, total_part: parts, payment_method: 'smart_amount' };
      const reservation = await command(member, 'purchase.reserve', order, () =>
        model.reserve(member, painting, parts),
      );
      if (reservation) open.reservations.push({ ...reservation, code: await member.client.smsCode() });
    },
    async confirm() {
      const reservation = takeOne(open.reservations);
      if (!reservation) return;
      const { member, reference_id, code } = reservation;
      if (!reservation.mistyped && dice.below(10) === 0) {
        await member.client.send('purchase.confirm', { reference_id, code: wrongCode(code) });
        reservation.mistyped = true;
      }
      if (
        !(await command(member, 'purchase.confirm', { reference_id, code }, () => model.confirm(reservation)))
      )
        open.reservations.push(reservation);
    },
    async giveUp() {
      const reservation = takeOne(open.reservations);
      if (!reservation) return;
      const { member, reference_id } = reservation;
      if (!(await command(member, 'purchase.cancel', { reference_id }, () => model.release(reservation))))
        open.reservations.push(reservation);
    },
    async sell() {
      const [member, painting, parts] = [pick(model.members), pick(model.paintings), 1 + dice.below(12)];
      // Few prices, so that time priority often decides.
      const price = painting.issuePrice + 7 * dice.below(4);
      const order = { painting_id: painting.id, total_part: parts, price: price / 100 };
      const ask = await command(member, 'order.sell', order, () =>
        model.sell(member, painting, parts, price),
      );
      if (ask) open.orders.push(ask);
    },
    async bid() {
      const [member, painting, parts] = [pick(model.members), pick(model.paintings), 1 + dice.below(20)];
      const price = painting.issuePrice + 7 * dice.below(4) - 7;
      const order = { painting_id: painting.id, total_part: parts, price: price / 100 };
      const predict = () => model.bid(member, painting, parts, price);
      const { code: refused } = await member.client.send('order.bidCode', order);
      if (refused) return expect(refused).toBe(predict());
      const bid = await command(
        member,
        'order.bid',
        { ...order, code: await member.client.smsCode() },
        predict,
      );
      if (bid) open.orders.push(bid);
    },
    async cancel() {
      const order = pick(open.orders.slice(-20));
      if (!order) return;
      await command(order.seller ?? order.buyer, 'order.cancel', { reference_id: order.reference_id }, () =>
        model.cancel(order),
      );
    },
    async withdraw() {
      const [member, cents] = [pick(model.members), 1_00 + dice.below(300_00)];
      const order = { payment_method: 'bank', account: IBAN, amount: cents / 100 };
      const requested = await member.client.send('withdrawal.request', order);
      expect(requested.code).toBe(cents > member.wallet ? 'insufficient_funds' : undefined);
      if (requested.code) return;
      await member.client.call('withdrawal.verify', { code: await member.client.smsCode() });
      const withdrawal = await command(member, 'withdrawal.confirm', order, () =>
        model.withdraw(member, cents),
      );
      if (withdrawal) open.withdrawals.push(withdrawal);
    },
    async decide() {
      const [withdrawal, approved] = [takeOne(open.withdrawals), dice.below(2) === 0];
      if (!withdrawal) return;
      const { reference_id } = withdrawal;
      await write((tx) =>
        approved ? approveWithdrawal(tx, reference_id) : rejectWithdrawal(tx, reference_id, 'No'),
      );
      model.decide(withdrawal, approved);
      count(approved ? 'approval' : 'rejection');
    },
    async fund() {
      const [member, cents] = [pick(model.members), 1 + dice.below(900_00)];
      await write((tx) => deposit(tx, member.id, money(cents, member.currency), platform.bank));
      member.wallet += cents;
    },
    async dividend() {
      if (year > 2025) return;
      const [painting, perPart] = [pick(model.paintings), 1 + dice.below(40)];
      await write((tx) =>
        payDividend(tx, { paintingId: painting.id, year: year++, cents: perPart * painting.parts }),
      );
      model.payDividend(painting, perPart);
      count('dividend');
    },
    async changeTerms() {
      [model.rate, model.purchaseFee, model.saleFee] = [
        900_000 + dice.below(400_000),
        dice.below(300),
        dice.below(300),
      ];
      await market.setRate(model.rate / 1e6);
      await writeSettings(market.context, {
        purchase_fee_bps: model.purchaseFee,
        sale_fee_bps: model.saleFee,
      });
    },
    /** Reservations lapse. The practice market approves withdrawals by itself. */
    async nextDay() {
      market.clock.advance(DAY_MS);
      await market.runJobs();
      for (const reservation of open.reservations.splice(0)) {
        model.release(reservation);
        count('lapse');
      }
      for (const withdrawal of open.withdrawals.splice(0)) model.decide(withdrawal, true);
      for (const member of model.members) member.client = await market.signInAgain(member.client);
      await compare(model);
    },
  };
  const weights = {
    reserve: 30,
    confirm: 17,
    giveUp: 3,
    sell: 24,
    bid: 12,
    cancel: 6,
    withdraw: 5,
    decide: 4,
    fund: 3,
    credit: 3,
    reverseDeposit: 1,
    adjust: 1,
    dividend: 1,
    changeTerms: 3,
    nextDay: 1,
  };
  const deck = Object.entries(weights).flatMap(([name, weight]) =>
    Array.from({ length: weight }, () => name),
  );

  await setUp(market, model, dice);
  for (let step = 1; step <= steps; step += 1) {
    const name = pick(deck);
    await operations[name]().catch((error) => {
      throw new Error(`Seed ${seed} differs at step ${step} (${name}): ${error.message}`, { cause: error });
    });
  }
  await compare(model);
  return happened;
}
