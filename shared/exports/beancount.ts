import { Lots, type Piece } from '../books/lots.ts';
import { natures } from '../books/transactions.ts';
import type { HeldPainting } from '../contract/books.ts';
import { writeDecimal } from '../money/decimal.ts';
import { isoCode } from '../money/money.ts';
import { DAY_MS, utcDay } from '../time.ts';
import { localDays } from './local-day.ts';
import {
  paintingFinder,
  partPrices,
  PRICE_DECIMALS,
  proceedsOf,
  type BookRow,
  type WholeBooks,
} from './whole-books.ts';

const accounts = {
  wallet: 'Assets:Cimaise:Wallet',
  rounding: 'Equity:Cimaise:Rounding',
  card: 'Equity:Cimaise:Card',
  paypal: 'Equity:Cimaise:PayPal',
  bank: 'Equity:Cimaise:Bank',
  chargebacks: 'Equity:Cimaise:Chargebacks',
  dividends: 'Income:Cimaise:Dividends',
  exchange: 'Income:Cimaise:Exchange',
} as const;

const counterparts = {
  DIVIDEND: accounts.dividends,
  DEPOSIT: accounts.bank,
  WITHDRAWAL: accounts.bank,
  CHARGEBACK: accounts.chargebacks,
  REPAYMENT: accounts.chargebacks,
  EXCHANGE: accounts.exchange,
} as const;

const partsAccount = (symbol: string): string => `Assets:Cimaise:Art:${symbol}`;
const gainsAccount = (symbol: string): string => `Income:Cimaise:Gains:${symbol}`;

function quoted(text: string): string {
  return `"${text.replaceAll(/[\p{Cc}\u2028\u2029]+/gu, ' ').replaceAll(/["\\]/g, String.raw`\$&`)}"`;
}

/** Lots whose source is the unrounded cost of one part, in cents. */
type UnitLots = Lots<number>;

/**
 * Beancount costs a part to 28 digits, where we round a lot's running total to the cent. Returns what that leaves
 * over on a disposal, in hundredths of a cent: always under a cent, and nil over a whole lot.
 */
function remainderOf(lots: UnitLots, parts: number): number {
  const pieces: Piece<number>[] = [];
  lots.dispose(parts, pieces);
  return Math.round(
    pieces.reduce((over, piece) => over + piece.source * piece.parts - piece.costCents, 0) * 100,
  );
}

/** The text of a Beancount ledger, piece by piece. It states no gain and no lot sold: Beancount books them. */
export function* beancountLedger(books: WholeBooks): Generator<string> {
  const { currency, language, timeZone } = books;
  const code = isoCode(currency);
  const dayOf = localDays(timeZone);
  const paintingOf = paintingFinder(books.paintings);
  const amount = (cents: number): string => `${writeDecimal(cents, 2)} ${code}`;
  const holdings = new Map<HeldPainting, UnitLots>();
  let [day, wallet] = ['', 0];

  function opening({ symbol, title, artist }: HeldPainting): string {
    return `${day} commodity ${symbol}
  name: ${quoted(title[language])}
  artist: ${quoted(artist.name)}
${day} open ${partsAccount(symbol)} ${symbol} "FIFO"
${day} open ${gainsAccount(symbol)} ${code}\n\n`;
  }

  function postings(row: BookRow, symbol: string, lots: UnitLots | undefined): string[] {
    const { kind, parts_change: parts } = row;
    const [total, change] = [row.total_amount.cents, row.wallet_change.cents];
    const lines = change === 0 ? [] : [`${accounts.wallet}  ${amount(change)}`];
    if (kind === 'PURCHASE') {
      lots?.acquire(parts, total, total / parts);
      // The label keeps apart two lots of one day and one price, which Beancount would merge out of turn.
      lines.push(`${partsAccount(symbol)}  ${parts} ${symbol} {{${amount(total)}, "${row.seq}"}}`);
      const payer = row.payment_method === 'paypal' ? accounts.paypal : accounts.card;
      return total + change === 0 ? lines : [...lines, `${payer}  ${amount(-total - change)}`];
    }
    if (kind !== 'SALE' && parts === 0) return [...lines, counterparts[kind]];
    const proceeds = proceedsOf(row);
    if (proceeds !== change) lines.push(`${accounts.chargebacks}  ${amount(proceeds - change)}`);
    lines.push(`${partsAccount(symbol)}  ${parts} ${symbol} {} @@ ${amount(proceeds)}`);
    const remainder = lots ? remainderOf(lots, -parts) : 0;
    if (remainder !== 0) lines.push(`${accounts.rounding}  ${writeDecimal(remainder, 4)} ${code}`);
    return [...lines, gainsAccount(symbol)];
  }

  yield `; Dates are in ${timeZone}. Costs include fees, and proceeds are net of them.
option "title" "Cimaise"
option "operating_currency" "${code}"\n\n`;

  for (const row of books.rows) {
    if (row.parts_change === 0 && row.wallet_change.cents === 0) continue;
    const isFirst = day === '';
    // Beancount sorts by date: a clock that stepped back must not put a sale before its purchase.
    const today = dayOf(row.t);
    if (today > day) day = today;
    if (isFirst)
      yield `${Object.values(accounts)
        .map((name) => `${day} open ${name} ${code}\n`)
        .join('')}\n`;

    const painting = row.painting_id === null ? undefined : paintingOf(row);
    if (painting && !holdings.has(painting)) {
      holdings.set(painting, new Lots('fifo'));
      yield opening(painting);
    }
    wallet += row.wallet_change.cents;
    const nature = natures[row.kind][language];
    const lines = [
      `${day} * ${quoted(painting ? `${nature} · ${painting.title[language]}` : nature)}`,
      `reference: ${quoted(row.reference_id)}`,
      ...(row.fee.cents === 0 ? [] : [`fee: ${amount(row.fee.cents)}`]),
      ...postings(row, painting?.symbol ?? '', painting && holdings.get(painting)),
    ];
    yield `${lines.join('\n  ')}\n\n`;
  }
  if (day === '') return;

  const after = utcDay(Date.parse(day) + DAY_MS);
  yield `${after} balance ${accounts.wallet}  ${writeDecimal(wallet, 2)} ~ 0 ${code}\n`;
  for (const [{ symbol }, lots] of holdings)
    yield `${after} balance ${partsAccount(symbol)}  ${lots.quantity} ${symbol}\n`;
  for (const painting of holdings.keys()) {
    for (const { date, units } of partPrices(painting, currency)) {
      const price = writeDecimal(units, PRICE_DECIMALS).replace(/0{1,4}$/, '');
      yield `${date} price ${painting.symbol}  ${price} ${code}\n`;
    }
  }
}
