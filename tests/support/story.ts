import * as fc from 'fast-check';
import { mulDiv } from '#shared/money/money.ts';
import { rate } from '#shared/money/rate.ts';
import { DAY_MS } from '#shared/time.ts';
import { euros, heldPainting, purchaseRow } from './books.ts';

const STORY_START = Date.parse('2025-01-01T12:00:00Z');

/**
 * One member's dealings in one painting, a row a day, written as a marketplace would: with today's kinds, and with
 * invented ones that no table holds. It keeps its own account of the money, with no notion of lots.
 */
export class Story {
  rows = [];
  held = 0;
  wallet = 0;
  owed = 0;
  /** What came to the member from outside the marketplace, less what they put in: by card, bank or gift. */
  outside = 0;

  /** All that the member has gained in money, before the value of the parts that they hold. */
  get flows() {
    return this.wallet - this.owed + this.outside;
  }

  /** For `writeMirror`. The painting is worth 150 a part, and the rate changes daily. */
  get books() {
    const price = euros(150_00);
    const prices = [{ date: '2024-12-31', price, rate: rate(1_100_000) }];
    const paintings = [heldPainting({ reference_price: price, prices })];
    return { currency: 'EURO', rows: this.rows, paintings, rates: prices } as const;
  }

  add(kind, { total, parts = 0, wallet = 0, signed, ...more }) {
    const seq = this.rows.length + 1;
    const row = purchaseRow(seq, {
      t: STORY_START + seq * DAY_MS,
      kind,
      payment_method: null,
      quantity: Math.abs(parts),
      part_price: null,
      total_amount: euros(total),
      parts_change: parts,
      wallet_change: euros(wallet),
      rate: rate(1_100_000 + (seq % 7) * 13_337),
      ...(signed !== undefined && {
        signed_amount: euros(signed),
        label: { en: `${kind} en`, fr: `${kind} fr` },
      }),
      ...more,
    });
    this.rows.push(row);
    this.held += parts;
    this.wallet += wallet;
    return row;
  }

  /** By card. */
  buy(parts, total) {
    this.outside -= total;
    const part_price = euros(Math.ceil(total / parts));
    return this.add('PURCHASE', { total, parts, part_price, payment_method: 'card' });
  }

  sell(parts, total) {
    return this.add('SALE', {
      total,
      parts: -parts,
      wallet: total,
      part_price: euros(Math.ceil(total / parts)),
    });
  }

  dividend(total) {
    return this.add('DIVIDEND', { total, wallet: total, quantity: this.held });
  }

  deposit(total) {
    this.outside -= total;
    return this.add('DEPOSIT', { total, wallet: total, painting_id: null });
  }

  /** Takes what it can of `cents` from the wallet, and books the rest as owed. */
  collect(cents) {
    const taken = Math.min(cents, this.wallet);
    this.owed += cents - taken;
    return 0 - taken;
  }

  /** Returns to the card what `share` parts of a purchase cost, and takes as many of them as are held. */
  chargeBack(purchase, share = purchase.parts_change) {
    const earlier = this.rows.filter(({ reverses }) => reverses === purchase.seq);
    const before = earlier.reduce((sum, row) => sum - row.parts_change, 0);
    const priceOf = (count) =>
      mulDiv(purchase.total_amount.cents, before + count, purchase.parts_change) -
      mulDiv(purchase.total_amount.cents, before, purchase.parts_change);
    const asked = Math.min(share, purchase.parts_change - before);
    const [total, parts] = [priceOf(asked), Math.min(asked, this.held)];
    this.outside += total;
    const wallet = this.collect(total - priceOf(parts));
    const { seq: reverses, reference_id } = purchase;
    return this.add('CHARGEBACK', {
      total,
      parts: 0 - parts,
      wallet,
      reverses,
      reference_id,
      payment_method: 'card',
    });
  }

  /** Returns any amount to the card. Whole parts go for the running total, and the wallet makes up the difference. */
  chargeBackCents(purchase, total) {
    const { seq: reverses, reference_id, parts_change: bought, total_amount: paid } = purchase;
    const earlier = this.rows.filter((row) => row.reverses === reverses);
    const taken = earlier.reduce((sum, row) => sum - row.parts_change, 0);
    const before = earlier.reduce((sum, row) => sum + row.total_amount.cents, 0);
    const covered = (cents) => Math.min(bought, Math.floor((cents * bought) / paid.cents));
    const parts = Math.min(
      this.held,
      Math.max(0, covered(before + total) - Math.max(covered(before), taken)),
    );
    const rest = total - mulDiv(paid.cents, taken + parts, bought) + mulDiv(paid.cents, taken, bought);
    this.outside += total;
    const wallet = rest < 0 ? -rest : this.collect(rest);
    return this.add('CHARGEBACK', {
      total,
      parts: 0 - parts,
      wallet,
      reverses,
      reference_id,
      payment_method: 'card',
    });
  }

  repay() {
    const total = Math.min(this.owed, this.wallet);
    this.owed -= total;
    return this.add('REPAYMENT', { total, wallet: 0 - total, painting_id: null });
  }

  /** Takes back a dividend or a deposit. */
  correct({ seq, painting_id, total_amount: { cents: total } }) {
    if (painting_id === null) this.outside += total;
    const effects = { signed: -total, wallet: this.collect(total), lots: 'reverse', reverses: seq };
    return this.add('X_CORRECTION', { total, painting_id, ...effects });
  }

  give(parts, total, lots = 'none') {
    this.outside += total;
    return this.add('X_GIFT_GIVEN', { total, parts: -parts, signed: 0, lots });
  }

  receive(parts, total) {
    this.outside -= total;
    return this.add('X_GIFT_RECEIVED', { total, parts, signed: 0, lots: 'acquire' });
  }

  payOut(parts, total) {
    return this.add('X_PAYOUT', { total, parts: -parts, wallet: total, signed: total, lots: 'dispose' });
  }

  rent(total) {
    return this.add('X_RENT', { total, wallet: total, signed: total, lots: 'income', quantity: this.held });
  }

  adjust(cents) {
    this.outside -= cents;
    const effects = { wallet: cents, signed: cents, lots: 'none' };
    return this.add('X_ADJUSTMENT', { total: Math.abs(cents), painting_id: null, ...effects });
  }
}

const pick = (rows, index) => rows[index % rows.length];

const steps = [
  (story, parts, cents) => story.buy(parts, cents),
  (story, parts, cents) => story.buy(parts, cents),
  (story, parts, cents) => story.held > 0 && story.sell(Math.min(parts, story.held), cents),
  (story, parts, cents) => story.held > 0 && story.payOut(Math.min(parts, story.held), cents),
  (story, parts, cents) => story.held > 0 && story.give(Math.min(parts, story.held), cents),
  (story, parts, cents) => story.receive(parts, cents),
  (story, parts, cents) => (parts % 2 ? story.dividend(cents) : story.rent(cents)),
  (story, parts, cents) =>
    parts % 2 ? story.deposit(cents) : story.adjust(-Math.min(cents, story.wallet) || 1),
  (story) => story.owed > 0 && story.wallet > 0 && story.repay(),
  (story, parts, index) => {
    const purchases = story.rows.filter(({ kind }) => kind === 'PURCHASE');
    return purchases.length > 0 && story.chargeBack(pick(purchases, index), parts);
  },
  (story, index, cents) => {
    const purchases = story.rows.filter(({ kind }) => kind === 'PURCHASE');
    return story.chargeBackCents(pick(purchases, index), 1 + (cents % 500_00));
  },
  (story, _parts, index) => {
    const open = story.rows.filter(
      ({ kind, seq }) =>
        ['DIVIDEND', 'DEPOSIT'].includes(kind) && !story.rows.some((row) => row.reverses === seq),
    );
    return open.length > 0 && story.correct(pick(open, index));
  },
];

/** Stories of every step, in any order that could happen. */
export const stories = fc
  .array(
    fc.tuple(fc.nat(steps.length - 1), fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 5000_00 })),
    {
      maxLength: 60,
      size: 'max',
    },
  )
  .map((drawn) => {
    const story = new Story();
    story.buy(7, 1000_00);
    for (const [step, parts, cents] of drawn) steps[step](story, parts, cents);
    return story;
  });
