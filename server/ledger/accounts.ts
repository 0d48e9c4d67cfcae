/** Owns each painting's unsold parts. */
export const ISSUER = 'issuer';

/** Its accounts keep no running balance, so they are never locked and may go below zero. */
export const PLATFORM = 'platform';

export const CONSIGNOR_PREFIX = 'consignor:';

/** Owns what is owed to a consignor, which like a member's balance cannot go below zero. */
export function consignorOwner(id: string): string {
  return `${CONSIGNOR_PREFIX}${id}`;
}

export interface Account {
  readonly owner: string;
  readonly book: string;
}

/** What a member, or the issuer, is free to use. */
export function available(owner: string): Account {
  return { owner, book: 'available' };
}

/** What is set aside until something under way is posted or released. */
export function held(owner: string): Account {
  return { owner, book: 'held' };
}

function platformBook(book: string): Account {
  return { owner: PLATFORM, book };
}

export const platform = {
  /** Where parts come from. */
  issuance: platformBook('issuance'),
  /** Where they go when their painting is sold, lost or refunded. */
  retired: platformBook('retired'),
  /** What the issuer earns. */
  proceeds: platformBook('proceeds'),
  /** What buyers paid, in their own currencies, until their sale reaches its minimum or they are refunded. */
  heldProceeds: platformBook('held_proceeds'),
  /** Where dividends come from, and what the unsold parts earned of them. */
  dividends: platformBook('dividends'),
  issuerDividends: platformBook('issuer_dividends'),
  /** A dividend's shares, in their holders' currencies, from its record instant until each is paid. */
  dividendsDue: platformBook('dividends_due'),
  /** What is taken out of the issuer's earnings for consignors, commission included. */
  consigned: platformBook('consigned'),
  /** What buyers have paid in for whole paintings, and what of it waits for a payout back to them. */
  offers: platformBook('offers'),
  offerRefunds: platformBook('offer_refunds'),
  /** A sold or lost painting's shares, in their holders' currencies, until each is paid; and that of its unsold parts. */
  settlementsDue: platformBook('settlements_due'),
  issuerSettlements: platformBook('issuer_settlements'),
  /** Its costs, resale right included: while they are owed, and while their payouts wait for the bank. */
  costsDue: platformBook('costs_due'),
  costPayouts: platformBook('cost_payouts'),
  /** The house's own money that waits for a payout. */
  housePayouts: platformBook('house_payouts'),
  fees: platformBook('fees'),
  /** What the house keeps of a consignor's sales. */
  commissions: platformBook('commissions'),
  /** The house's own money, paid in and taken out. */
  capital: platformBook('capital'),
  /** Takes one currency and gives the other. */
  exchange: platformBook('exchange'),
  /** The operator's bank account, through which real money enters and leaves. */
  bank: platformBook('bank'),
  /** Where the bank's charges come from, less the interest that it pays. */
  bankCharges: platformBook('bank_charges'),
  /** What the payment providers have collected. */
  card: platformBook('card'),
  paypal: platformBook('paypal'),
  /** Where the providers' own fees come from: they are the house's cost. */
  providerFees: platformBook('provider_fees'),
  /** Payments that bought nothing, until they are back with their payers. */
  refunds: platformBook('refunds'),
  /** What the parts taken back in a chargeback had cost. */
  buybacks: platformBook('buybacks'),
  /** What was taken back from members beyond what their wallets held. */
  receivables: platformBook('receivables'),
  /** The other side of what operators add to wallets, or take from them, with `adjust`. */
  adjustments: platformBook('adjustments'),
  /** Where practice funds come from. */
  practice: platformBook('practice'),
};
