/**
 * The market's rules at their simplest, sharing no code with the server: no ledger, no database, no locks.
 * Amounts are cents. A method that refuses returns the failure's code and changes nothing.
 */
const round = (value, times, over) =>
  Number((2n * BigInt(value) * BigInt(times) + BigInt(over)) / (2n * BigInt(over)));

export class Model {
  /** `{ id, currency, wallet, held, parts: { [painting]: free parts }, primary }` */
  members = [];
  /** `{ id, currency, issuePrice, unsold, reserved, resale, asks, bids }` */
  paintings = [];
  /** Millionths of a dollar per euro. */
  rate = 0;
  purchaseFee = 0;
  saleFee = 0;

  convert(cents, from, to) {
    if (from === to) return cents;
    return to === 'USD' ? round(cents, this.rate, 1e6) : round(cents, 1e6, this.rate);
  }

  /** Listed and reserved parts included. */
  holding(member, painting) {
    const listed = painting.asks.filter((ask) => ask.seller === member);
    return listed.reduce((parts, ask) => parts + ask.open + ask.pinned, member.parts[painting.id]);
  }

  #fills(member, painting, parts) {
    if (!painting.resale) {
      if (painting.unsold === 0) return 'sold_out';
      return parts > painting.unsold ? 'not_enough_parts' : [{ price: painting.issuePrice, parts }];
    }
    if (!member.primary) return 'primary_holders_only';
    const asks = painting.asks
      .filter((ask) => ask.open > 0 && ask.seller !== member)
      .toSorted((a, b) => a.price - b.price);
    if (asks.length === 0) return 'nothing_listed';
    const fills = [];
    for (const ask of asks) {
      const taken = Math.min(parts, ask.open);
      if (taken > 0) fills.push({ ask, price: ask.price, parts: taken });
      parts -= taken;
    }
    return parts > 0 ? 'not_enough_parts' : fills;
  }

  reserve(member, painting, parts) {
    const fills = this.#fills(member, painting, parts);
    if (typeof fills === 'string') return fills;
    const amount = fills.reduce((cents, fill) => cents + fill.price * fill.parts, 0);
    const total = this.convert(
      amount + round(amount, this.purchaseFee, 10_000),
      painting.currency,
      member.currency,
    );
    if (total > member.wallet) return 'insufficient_funds';
    member.wallet -= total;
    member.held += total;
    for (const { ask, parts: taken } of fills) {
      if (ask) [ask.open, ask.pinned] = [ask.open - taken, ask.pinned + taken];
      else [painting.unsold, painting.reserved] = [painting.unsold - taken, painting.reserved + taken];
    }
    return { member, painting, parts, fills, total };
  }

  #paySeller(painting, ask, price, parts) {
    const net = price * parts - round(price * parts, ask.fee, 10_000);
    ask.seller.wallet += this.convert(net, painting.currency, ask.seller.currency);
    ask.filled += parts;
  }

  confirm({ member, painting, parts, fills, total }) {
    member.held -= total;
    member.parts[painting.id] += parts;
    for (const fill of fills) {
      if (fill.ask) {
        fill.ask.pinned -= fill.parts;
        this.#paySeller(painting, fill.ask, fill.price, fill.parts);
      } else {
        member.primary = true;
        painting.reserved -= parts;
        painting.resale = painting.unsold + painting.reserved === 0;
      }
    }
  }

  release({ member, painting, fills, total }) {
    member.held -= total;
    member.wallet += total;
    for (const { ask, parts } of fills) {
      if (!ask) [painting.unsold, painting.reserved] = [painting.unsold + parts, painting.reserved - parts];
      else if (ask.cancelled) ask.seller.parts[painting.id] += parts;
      else ask.open += parts;
      if (ask) ask.pinned -= parts;
    }
    for (const { ask } of fills) if (ask) this.#match(painting, ask);
  }

  sell(seller, painting, parts, price) {
    if (!painting.resale) return 'resale_not_open';
    if (parts > seller.parts[painting.id]) return 'parts_not_held';
    if (painting.bids.some((bid) => bid.open > 0 && bid.buyer === seller && bid.price >= price))
      return 'self_trade';
    seller.parts[painting.id] -= parts;
    const ask = {
      seller,
      painting,
      price,
      parts,
      open: parts,
      pinned: 0,
      filled: 0,
      fee: this.saleFee,
      cancelled: false,
    };
    painting.asks.push(ask);
    this.#match(painting, ask);
    return ask;
  }

  bid(buyer, painting, parts, price) {
    if (!painting.resale) return 'resale_not_open';
    if (!buyer.primary) return 'primary_holders_only';
    if (painting.asks.some((ask) => ask.open > 0 && ask.seller === buyer && ask.price <= price))
      return 'self_trade';
    const funds = price * parts + round(price * parts, this.purchaseFee, 10_000);
    const cost = this.convert(funds, painting.currency, buyer.currency);
    if (cost > buyer.wallet) return 'insufficient_funds';
    [buyer.wallet, buyer.held] = [buyer.wallet - cost, buyer.held + cost];
    const bid = { buyer, painting, price, parts, open: parts, filled: 0, funds, cost, fee: this.purchaseFee };
    painting.bids.push(bid);
    this.#match(painting, bid);
    return bid;
  }

  #match(painting, order) {
    const others = order.seller
      ? painting.bids.toSorted((a, b) => b.price - a.price)
      : painting.asks.toSorted((a, b) => a.price - b.price);
    for (const other of others) {
      const [ask, bid] = order.seller ? [order, other] : [other, order];
      const parts = Math.min(ask.open, bid.open);
      if (parts === 0 || ask.price > bid.price || ask.seller === bid.buyer) continue;
      const amount = other.price * parts;
      [ask.open, bid.open, bid.filled] = [ask.open - parts, bid.open - parts, bid.filled + parts];
      const spent = Math.min(amount + round(amount, bid.fee, 10_000), bid.funds - bid.open * bid.price);
      const cost = round(bid.cost, spent, bid.funds);
      [bid.funds, bid.cost, bid.buyer.held] = [bid.funds - spent, bid.cost - cost, bid.buyer.held - cost];
      bid.buyer.parts[painting.id] += parts;
      this.#paySeller(painting, ask, other.price, parts);
      if (bid.open === 0) this.#closeBid(bid);
    }
  }

  #closeBid(bid) {
    bid.buyer.held -= bid.cost;
    bid.buyer.wallet += this.convert(bid.funds, bid.painting.currency, bid.buyer.currency);
    return Object.assign(bid, { open: 0, funds: 0, cost: 0 });
  }

  cancel(order) {
    if (order.filled === order.parts) return 'order_filled';
    if (order.buyer) return this.#closeBid(order);
    order.seller.parts[order.painting.id] += order.open;
    return Object.assign(order, { open: 0, cancelled: true });
  }

  withdraw(member, cents) {
    if (cents > member.wallet) return 'insufficient_funds';
    member.wallet -= cents;
    member.held += cents;
    return { member, cents };
  }

  decide({ member, cents }, approved) {
    member.held -= cents;
    if (!approved) member.wallet += cents;
  }

  /** Returns what the wallet could not give. */
  takeBack(member, cents) {
    const owed = Math.max(0, cents - member.wallet);
    member.wallet -= cents - owed;
    return owed;
  }

  /** A debtor's bids are cancelled, and what they held repays the debt. Returns what is still owed. */
  collect(member, owed) {
    for (const bid of this.paintings.flatMap(({ bids }) => bids))
      if (bid.buyer === member && bid.open > 0) this.cancel(bid);
    return this.takeBack(member, owed);
  }

  /** A whole number of cents a part leaves no remainder, so the model needs no tie-break. */
  payDividend(painting, centsPerPart) {
    for (const member of this.members) {
      const share = this.holding(member, painting) * centsPerPart;
      const [times, over] = member.currency === 'USD' ? [this.rate, 1e6] : [1e6, this.rate];
      member.wallet += member.currency === painting.currency ? share : Math.floor((share * times) / over);
    }
  }
}
