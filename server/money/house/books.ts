import { sql, type RawBuilder } from 'kysely';
import { CONSIGNOR_PREFIX, platform, PLATFORM, type Account } from '#server/ledger/accounts.ts';
import type { Text } from '#shared/text.ts';

/** What a book is to the house. Each has its root in a Beancount ledger. */
export const natures = {
  /** Money at the bank or with a provider. */
  cash: 'Assets',
  /** Owed to the house. It pays nobody until it is collected, so it is not cash. */
  debt: 'Assets',
  /** Owed to members. */
  members: 'Liabilities',
  /** Owed to consignors, or to anybody else outside the house who is not a member. */
  consignors: 'Liabilities',
  /** The house's own, but on its way out: it can no longer pay for anything else. */
  leaving: 'Equity',
  equity: 'Equity',
  income: 'Income',
  expense: 'Expenses',
} as const;

export type Nature = keyof typeof natures;

export interface Book {
  /** A platform book's own name, or that under which all the wallets of one kind are added up. */
  readonly name: string;
  readonly nature: Nature;
  readonly label: Text;
}

type Description = readonly [nature: Nature, en: string, fr: string];

/** Every platform book that holds money. */
const platformBooks: Record<Exclude<keyof typeof platform, 'issuance' | 'retired'>, Description> = {
  bank: ['cash', 'Bank', 'Banque'],
  card: ['cash', 'Held by the card provider', 'Chez le prestataire de cartes'],
  paypal: ['cash', 'Held by PayPal', 'Chez PayPal'],
  practice: ['cash', 'Practice funds', 'Fonds d’entraînement'],
  receivables: ['debt', 'Members’ debts', 'Créances sur les membres'],
  dividendsDue: ['members', 'Dividends being paid', 'Dividendes en cours de versement'],
  heldProceeds: ['members', 'Sales short of their minimum', 'Ventes en deçà de leur minimum'],
  refunds: ['members', 'Refunds due', 'Remboursements dus'],
  offers: ['consignors', 'Offers for whole paintings', 'Offres pour des tableaux entiers'],
  offerRefunds: ['consignors', 'Offers being paid back', 'Offres en cours de restitution'],
  settlementsDue: [
    'members',
    'Sold or lost paintings being paid',
    'Tableaux vendus ou perdus en cours de règlement',
  ],
  costsDue: ['consignors', 'Costs of sold or lost paintings', 'Frais des tableaux vendus ou perdus'],
  costPayouts: ['consignors', 'Payouts of costs under way', 'Paiements de frais en cours'],
  housePayouts: ['leaving', 'Payouts to the house under way', 'Versements à la maison en cours'],
  capital: ['equity', 'The house’s own funds', 'Apports de la maison'],
  exchange: ['equity', 'Currency exchange', 'Opérations de change'],
  proceeds: ['income', 'Primary sales', 'Ventes primaires'],
  fees: ['income', 'Members’ fees', 'Frais facturés aux membres'],
  commissions: ['income', 'Commissions', 'Commissions perçues'],
  issuerDividends: ['income', 'Dividends of unsold parts', 'Dividendes des parts invendues'],
  issuerSettlements: [
    'income',
    'Unsold parts of sold or lost paintings',
    'Parts invendues des tableaux vendus ou perdus',
  ],
  consigned: [
    'expense',
    'Sales and dividends of consigned paintings',
    'Ventes et dividendes des tableaux en dépôt',
  ],
  dividends: ['expense', 'Dividends declared', 'Dividendes déclarés'],
  providerFees: ['expense', 'Providers’ fees', 'Frais des prestataires'],
  bankCharges: ['expense', 'Bank charges', 'Frais bancaires'],
  buybacks: ['expense', 'Parts taken back', 'Parts reprises'],
  adjustments: ['expense', 'Adjustments', 'Ajustements'],
};

const [MEMBERS, CONSIGNORS] = ['members', 'consignors'];

const described = (name: string, [nature, en, fr]: Description): Book => ({
  name,
  nature,
  label: { en, fr },
});

/** In the order of a trial balance. */
export const books: readonly Book[] = [
  described(MEMBERS, ['members', 'Members’ wallets', 'Porte-monnaie des membres']),
  described(CONSIGNORS, ['consignors', 'Owed to consignors', 'Dû aux déposants']),
  ...Object.entries(platformBooks).map(([key, description]) =>
    described(platform[key as keyof typeof platformBooks].book, description),
  ),
].toSorted((a, b) => Object.keys(natures).indexOf(a.nature) - Object.keys(natures).indexOf(b.nature));

export function bookNamed(name: string): Book {
  const book = books.find((each) => each.name === name);
  if (!book) throw new Error(`The house's accounts do not know the book "${name}"`);
  return book;
}

export function bookOf({ owner, book }: Account): Book {
  return bookNamed(owner === PLATFORM ? book : owner.startsWith(CONSIGNOR_PREFIX) ? CONSIGNORS : MEMBERS);
}

/** The name of `bookOf`, for one end of a row of `ledger_transfers`. */
export function bookAt(end: 'from' | 'to'): RawBuilder<string> {
  const owner = sql.ref(`${end}_owner`);
  return sql`case when ${owner} = ${sql.lit(PLATFORM)} then ${sql.ref(`${end}_book`)}
    when ${owner} like ${sql.lit(`${CONSIGNOR_PREFIX}%`)} then ${sql.lit(CONSIGNORS)} else ${sql.lit(MEMBERS)} end`;
}
