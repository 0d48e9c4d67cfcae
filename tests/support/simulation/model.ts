import { bandOf, converts, cushioned, markOf, paid, percentage, received } from './prices.ts';

/** The codes of the rules that a command breaks, if any. The server may answer with any one of them. */
function broken(rules) {
  const codes = Object.keys(rules).filter((code) => rules[code]);
  return codes.length > 0 ? codes : undefined;
}

const sum = (list, of) => list.reduce((total, each) => total + of(each), 0);

/**
 * The market's rules at their simplest, sharing no code with the server: no ledger, no database, no locks.
 * Amounts are cents. A method that refuses returns a list of codes and changes nothing.
 */
export class Model {
  /** `{ id, currency, wallet, held, owed, parts: { [painting]: free parts }, primary }` */
  members = [];
  /**
   * `{ id, currency, parts, issuePrice, reserved, resale, halted, asks, bids }`, and for its mark
   * `{ traded: the price of each part traded, basePrice, openingMark }`
   */
  paintings = [];
  /** It holds the unsold parts. */
  issuer = { parts: {} };
  /** Those that are open, oldest first. */
  reservations = [];
  /** Those that wait: `{ giver, recipient, painting, parts }` */
  gifts = [];
  /** Millionths of a dollar per euro. */
  rate = 0;
  stale = false;
  halted = false;
  purchaseFee = 0;
  saleFee = 0;
  bandBps = 2500;
  #placed = 0;
  #note;

  /** `note` is told of each rare rule that applies, so that a test can check that its history had them all. */
  constructor(note) {
    this.#note = note;
  }

  /** Listed, reserved and offered parts included. */
  holding(member, painting) {
    const listed = painting.asks.filter((ask) => ask.member === member);
    const offered = this.gifts.filter((gift) => gift.giver === member && gift.painting === painting);
    return (
      member.parts[painting.id] +
      sum(listed, (ask) => ask.open + ask.pinned) +
      sum(offered, (gift) => gift.parts)
    );
  }

  #waits(member, painting) {
    return this.stale && converts(member, painting);
  }

  /** The orders that can trade now, by price and then time. */
  book(painting, side) {
    return painting[side]
      .filter((order) => order.open > 0 && !this.#waits(order.member, painting))
      .toSorted((a, b) => (side === 'asks' ? a.price - b.price : b.price - a.price));
  }

  #halts(painting) {
    return { market_halted: this.halted, painting_halted: painting.halted };
  }

  /** What stops any new order or purchase. */
  #obstacles(member, painting) {
    return { ...this.#halts(painting), in_debt: member.owed > 0, stale_rate: this.#waits(member, painting) };
  }

  costOf(member, painting, amount, fee = this.purchaseFee) {
    return paid(member, painting, amount + percentage(amount, fee), this.rate);
  }

  #hold(member, cents) {
    member.wallet -= cents;
    member.held += cents;
  }

  #resaleFills(member, painting, parts) {
    const asks = this.book(painting, 'asks').filter(
      (ask) => ask.member === this.issuer || (member.primary && ask.member !== member),
    );
    const high = bandOf(painting, this.bandBps)?.high ?? Infinity;
    const fills = [];
    for (const ask of asks) {
      const taken = Math.min(parts, ask.open);
      if (taken > 0) fills.push({ ask, price: ask.price, parts: taken });
      parts -= taken;
    }
    const rules = {
      [member.primary ? 'nothing_listed' : 'primary_holders_only']: asks.length === 0,
      not_enough_parts: asks.length > 0 && parts > 0,
      purchase_above_band: fills.some((fill) => fill.price > high),
    };
    return { fills, rules };
  }

  #primaryFills(painting, parts) {
    const unsold = this.issuer.parts[painting.id];
    return {
      fills: [{ price: painting.issuePrice, parts }],
      rules: { [unsold === 0 ? 'sold_out' : 'not_enough_parts']: parts > unsold },
    };
  }

  reserve(member, painting, parts, { byCard = false } = {}) {
    const { fills, rules } = painting.resale
      ? this.#resaleFills(member, painting, parts)
      : this.#primaryFills(painting, parts);
    const amount = sum(fills, (fill) => fill.price * fill.parts);
    const total = this.costOf(member, painting, amount);
    const refused = broken({
      ...this.#obstacles(member, painting),
      ...rules,
      insufficient_funds: !byCard && total > member.wallet,
      payment_too_small: byCard && total < 50,
    });
    if (refused) return refused;
    const held = byCard ? 0 : total;
    this.#hold(member, held);
    for (const { ask, parts: taken } of fills) {
      if (ask) [ask.open, ask.pinned] = [ask.open - taken, ask.pinned + taken];
      else this.#setAside(painting, taken);
    }
    const reservation = { member, painting, parts, fills, total, held, rate: this.rate };
    this.reservations.push(reservation);
    return reservation;
  }

  #setAside(painting, parts) {
    this.issuer.parts[painting.id] -= parts;
    painting.reserved += parts;
  }

  #deliver(buyer, painting, { ask, price, parts }, rate = this.rate) {
    const before = markOf(painting);
    painting.traded.push(...Array.from({ length: parts }, () => price));
    painting.lastPrice = price;
    if (price !== before) this.#note(markOf(painting) === before ? 'mark unmoved' : 'mark moved');
    buyer.parts[painting.id] += parts;
    if (ask) ask.filled += parts;
    if (!ask || ask.member === this.issuer) {
      buyer.primary = true;
      return;
    }
    const net = price * parts - percentage(price * parts, ask.fee);
    ask.member.wallet += received(ask.member, painting, net, rate);
    if (this.stale) this.#note('trade at a stale rate, in one currency');
  }

  #end(reservation) {
    this.reservations = this.reservations.filter((each) => each !== reservation);
  }

  confirm(reservation) {
    const { member, painting, fills, held } = reservation;
    const refused = broken(this.#halts(painting));
    if (refused) return refused;
    this.#end(reservation);
    member.held -= held;
    for (const fill of fills) {
      if (fill.ask) fill.ask.pinned -= fill.parts;
      else painting.reserved -= fill.parts;
      this.#deliver(member, painting, fill, reservation.rate);
    }
    painting.resale ||= this.issuer.parts[painting.id] + painting.reserved === 0;
    return reservation;
  }

  release(reservation) {
    const { member, painting, fills, held } = reservation;
    this.#end(reservation);
    this.#hold(member, -held);
    for (const { ask, parts } of fills) {
      if (!ask) this.#setAside(painting, -parts);
      else if (ask.cancelled) ask.member.parts[painting.id] += parts;
      else ask.open += parts;
      if (ask) ask.pinned -= parts;
    }
    for (const { ask } of fills) if (ask) this.#match(ask);
    return reservation;
  }

  #place(side, member, painting, parts, price, more) {
    const order = { side, member, painting, price, parts, open: parts, filled: 0, ...more };
    order.time = this.#placed++;
    painting[side].push(order);
    return order;
  }

  #list(member, painting, parts, price) {
    member.parts[painting.id] -= parts;
    return this.#place('asks', member, painting, parts, price, { pinned: 0, fee: this.saleFee });
  }

  refusesSale(member, painting, parts, price) {
    return broken({
      ...this.#obstacles(member, painting),
      resale_not_open: !painting.resale,
      parts_not_held: parts > member.parts[painting.id],
      ask_below_band: price < (bandOf(painting, this.bandBps)?.low ?? 0),
      self_trade: this.book(painting, 'bids').some((bid) => bid.member === member && bid.price >= price),
    });
  }

  sell(member, painting, parts, price = markOf(painting)) {
    const refused = this.refusesSale(member, painting, parts, price);
    return refused ?? this.#match(this.#list(member, painting, parts, price));
  }

  refusesBid(member, painting, parts, price) {
    return broken({
      ...this.#obstacles(member, painting),
      resale_not_open: !painting.resale,
      primary_holders_only: !member.primary,
      bid_above_band: price > (bandOf(painting, this.bandBps)?.high ?? Infinity),
      self_trade: this.book(painting, 'asks').some((ask) => ask.member === member && ask.price <= price),
      insufficient_funds: this.costOf(member, painting, price * parts) > member.wallet,
    });
  }

  bid(member, painting, parts, price) {
    const refused = this.refusesBid(member, painting, parts, price);
    if (refused) return refused;
    const cost = this.costOf(member, painting, price * parts);
    const wanted = converts(member, painting) ? cushioned(cost) : cost;
    const funds = Math.min(wanted, member.wallet);
    if (funds < wanted) this.#note('cushion limited by the wallet');
    return this.placeBid(member, painting, parts, price, funds);
  }

  placeBid(member, painting, parts, price, funds) {
    this.#hold(member, funds);
    return this.#match(this.#place('bids', member, painting, parts, price, { funds, fee: this.purchaseFee }));
  }

  /** Takes parts off a bid until its funds cover the rest at today's rate. */
  #cut(bid, when) {
    const { member, painting, open } = bid;
    if (!converts(member, painting)) return;
    while (this.costOf(member, painting, bid.price * bid.open, bid.fee) > bid.funds) bid.open -= 1;
    if (bid.open === open) return;
    this.#note(`bid cut ${when}`);
    if (bid.open === 0) this.#closeBid(bid);
    else bid.parts -= open - bid.open;
  }

  #trade(ask, bid, price) {
    const { member, painting } = bid;
    const parts = Math.min(ask.open, bid.open);
    [ask.open, bid.open, bid.filled] = [ask.open - parts, bid.open - parts, bid.filled + parts];
    const cost = (cents) => paid(member, painting, cents, this.rate);
    let due = price * parts + percentage(price * parts, bid.fee);
    // The fee gives way if the remaining parts could not be paid for otherwise.
    while (cost(due + bid.price * bid.open) > bid.funds) due -= 1;
    bid.funds -= cost(due);
    member.held -= cost(due);
    this.#deliver(member, painting, { ask, price, parts });
    if (bid.open === 0) this.#closeBid(bid);
  }

  /** An order trades at the price of each that it meets, or of the older of the two if both were resting. */
  #match(order, resting = false) {
    const { member, painting, side } = order;
    if (broken(this.#halts(painting)) || this.#waits(member, painting)) return order;
    const otherSide = side === 'asks' ? 'bids' : 'asks';
    for (const other of this.book(painting, otherSide)) {
      const [ask, bid] = side === 'asks' ? [order, other] : [other, order];
      if (order.open === 0 || ask.price > bid.price || ask.member === bid.member) continue;
      this.#cut(bid, 'as it traded');
      if (bid.open === 0) continue;
      this.#trade(ask, bid, (resting && order.time < other.time ? order : other).price);
      if (resting) this.#note('resting orders met');
    }
    const reaches = (other) => (side === 'asks' ? order.price <= other.price : order.price >= other.price);
    const waiting = painting[otherSide].filter((each) => each.open > 0 && this.#waits(each.member, painting));
    if (order.open > 0 && waiting.some(reaches)) this.#note('order waited for a rate');
    return order;
  }

  #closeBid(bid) {
    this.#hold(bid.member, -bid.funds);
    return Object.assign(bid, { open: 0, funds: 0 });
  }

  cancel(order) {
    if (order.filled === order.parts) return ['order_filled'];
    if (order.side === 'bids') return this.#closeBid(order);
    order.member.parts[order.painting.id] += order.open;
    return Object.assign(order, { open: 0, cancelled: true });
  }

  listUnsold(painting, price = markOf(painting)) {
    const unsold = this.issuer.parts[painting.id];
    if (painting.resale && unsold > 0) this.#list(this.issuer, painting, unsold, price);
  }

  closeSale(painting) {
    painting.resale = true;
    this.listUnsold(painting, painting.issuePrice);
  }

  /** Clears a halted painting's book. A price starts its mark and its band afresh. */
  resume(painting, price?) {
    for (const each of this.reservations) if (each.painting === painting) this.release(each);
    for (const order of [...painting.asks, ...painting.bids]) {
      if (order.open === 0) continue;
      this.#note('order cleared on resuming');
      this.cancel(order);
    }
    if (price !== undefined) {
      Object.assign(painting, { traded: [], basePrice: price, openingMark: price });
      if (!painting.resale) painting.issuePrice = price;
    }
    painting.halted = false;
    this.listUnsold(painting);
  }

  /** Reservations lapse, after the day's opening marks are taken. */
  startDay() {
    for (const painting of this.paintings) painting.openingMark = markOf(painting);
    for (const reservation of this.reservations) {
      this.release(reservation);
      this.#note('lapse');
    }
  }

  /** What the market does by itself every few seconds. */
  catchUp() {
    for (const painting of this.paintings) {
      for (const bid of this.book(painting, 'bids')) this.#cut(bid, 'as it rested');
      for (const ask of this.book(painting, 'asks')) this.#match(ask, true);
    }
    for (const debtor of this.members.filter(({ owed }) => owed > 0)) {
      for (const bid of this.paintings.flatMap(({ bids }) => bids))
        if (bid.member === debtor) this.#closeBid(bid);
      this.credit(debtor, 0);
    }
  }

  refusesWithdrawal(member, cents) {
    return broken({ in_debt: member.owed > 0, insufficient_funds: cents > member.wallet });
  }

  withdraw(member, cents) {
    this.#hold(member, cents);
    return { member, cents };
  }

  decide({ member, cents }, approved) {
    member.held -= cents;
    if (!approved) member.wallet += cents;
  }

  /** What the wallet cannot give is owed. */
  takeBack(member, cents) {
    const given = Math.min(cents, member.wallet);
    member.wallet -= given;
    member.owed += cents - given;
    if (given < cents) this.#note('debt');
  }

  /** It repays any debt first. */
  credit(member, cents) {
    member.wallet += cents;
    const given = Math.min(member.owed, member.wallet);
    member.wallet -= given;
    member.owed -= given;
    if (given > 0) this.#note('repayment');
  }

  /** A whole number of cents a part leaves no remainder, so the model needs no tie-break. */
  payDividend(painting, centsPerPart) {
    const holders = this.members.filter((member) => this.holding(member, painting) > 0);
    const refused = broken({ stale: holders.some((member) => this.#waits(member, painting)) });
    if (refused) return refused;
    const shares = holders.map((member) => ({
      member,
      cents: received(member, painting, this.holding(member, painting) * centsPerPart, this.rate),
    }));
    for (const { member, cents } of shares) member.wallet += cents;
    return { shares };
  }
}
