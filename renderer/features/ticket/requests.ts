import { api } from '#renderer/lib/bridge.ts';
import { terminalState } from '#renderer/lib/terminal.ts';
import type { Painting } from '#shared/contract/catalogue.ts';
import type { Input } from '#shared/contract/routes.ts';
import type { Money } from '#shared/money/money.ts';
import { convertIfPossible } from '#shared/money/rate.ts';
import type { OrderRequest, Quote } from './order-machine.ts';
import { affordableParts, toWire, wireAmountOf, type OpenOrder, type Terms } from './terms.ts';

function maxTotal({ side, amount }: Terms): Pick<Input<'order.bidCode'>, 'max_total'> {
  return side === 'BID' && amount ? { max_total: wireAmountOf(amount) } : {};
}

function wireOrder(terms: Terms): Input<'order.bidCode'> {
  const { painting_id, total_part, immediate } = terms;
  return { painting_id, total_part, ...toWire(terms), ...maxTotal(terms), ...(immediate && { immediate }) };
}

function wireLadder(terms: Terms): Input<'order.quoteLadder'> {
  const { painting_id, side, rungs = [] } = terms;
  return {
    painting_id,
    side,
    rungs: rungs.map(({ price, total_part }) => ({ price: wireAmountOf(price), total_part })),
    expires_at: toWire(terms).expires_at,
    ...maxTotal(terms),
  };
}

export async function fetchQuote(terms: Terms): Promise<Quote> {
  if (terms.rungs) return (await api('order.quoteLadder', wireLadder(terms))).data;
  const order = { ...wireOrder(terms), replaces: terms.replaces };
  return (await api(terms.side === 'BID' ? 'order.quoteBid' : 'order.quoteSale', order)).data;
}

/** The largest bid that the wallet covers at this price. Only a quote tells the fee, so one is asked for half of it. */
export async function mostAffordable({ id, total_part }: Painting, price: Money): Promise<number> {
  const { member, marketplace } = terminalState();
  if (!member) return 0;
  const wallet = member.wallet_amount;
  const funds = convertIfPossible(wallet, price.currency, marketplace?.rate?.usd_per_euro ?? null);
  const half = Math.min(total_part, Math.max(1, Math.floor(funds.cents / price.cents / 2)));
  const sample = { painting_id: id, total_part: half, ...toWire({ price, expires_at: null }) };
  return Math.min(total_part, affordableParts(wallet, (await api('order.quoteBid', sample)).data));
}

export function newOrder(terms: Terms): OrderRequest {
  const order = wireOrder(terms);
  const common = { terms, quote: () => fetchQuote(terms) };
  if (terms.rungs) {
    const ladder = wireLadder(terms);
    return {
      ...common,
      sendCode:
        terms.side === 'BID'
          ? async () => (await api('order.ladderCode', { ...ladder, side: 'BID' })).data
          : undefined,
      send: async (key, code) => (await api('order.ladder', { ...ladder, ...(code && { code }) }, key)).data,
    };
  }
  return terms.side === 'ASK'
    ? { ...common, send: async (key) => (await api('order.sell', order, key)).data }
    : {
        ...common,
        sendCode: async () => (await api('order.bidCode', order)).data,
        send: async (key, code = '') => (await api('order.bid', { ...order, code }, key)).data,
      };
}

export function changedOrder(order: OpenOrder, to: Pick<Terms, 'price' | 'expires_at'>): OrderRequest {
  const { side, painting_id, reference_id } = order;
  const change = { reference_id, ...toWire(to) };
  const raisesBid = side === 'BID' && to.price.cents > order.price.cents;
  const terms = { side, painting_id, total_part: order.open_part, ...to, replaces: reference_id };
  return {
    terms,
    quote: to.price.cents === order.price.cents ? undefined : () => fetchQuote(terms),
    sendCode: raisesBid ? async () => (await api('order.amendCode', change)).data : undefined,
    send: async (key, code) => (await api('order.amend', { ...change, ...(code && { code }) }, key)).data,
  };
}
