import { Fold, movementOf, type Booking } from '../books/fold.ts';
import { aboutKind } from '../books/kinds.ts';
import type { Piece } from '../books/lots.ts';
import type { ActivityRow, HeldPainting } from '../contract/books.ts';
import { writeDecimal } from '../money/decimal.ts';
import { isoCode } from '../money/money.ts';
import { DAY_MS, utcDay } from '../time.ts';
import { localDays } from './local-day.ts';
import { paintingFinder, partPrices, PRICE_DECIMALS, type WholeBooks } from './whole-books.ts';

const accounts = {
  wallet: 'Assets:Cimaise:Wallet',
  rounding: 'Equity:Cimaise:Rounding',
  card: 'Equity:Cimaise:Card',
  paypal: 'Equity:Cimaise:PayPal',
  bank: 'Equity:Cimaise:Bank',
  debt: 'Equity:Cimaise:Chargebacks',
  other: 'Equity:Cimaise:Other',
  dividends: 'Income:Cimaise:Dividends',
  exchange: 'Income:Cimaise:Exchange',
} as const;

/** Where the money of a row came from or went, apart from the wallet. */
function outsideAccount({ kind, payment_method: method }: ActivityRow): string {
  const provider = method === 'card' ? 'card' : method === 'paypal' ? 'paypal' : 'other';
  return accounts[aboutKind(kind)?.counterpart ?? provider];
}

const partsAccount = (symbol: string): string => `Assets:Cimaise:Art:${symbol}`;
const gainsAccount = (symbol: string): string => `Income:Cimaise:Gains:${symbol}`;

export function quoted(text: string): string {
  return `"${text.replaceAll(/[\p{Cc}\u2028\u2029]+/gu, ' ').replaceAll(/["\\]/g, String.raw`\$&`)}"`;
}

/**
 * Beancount costs a part to 28 digits, where we round a lot's running total to the cent. Returns what that leaves
 * over on a disposal, in hundredths of a cent: always under a cent, and nil over a whole lot.
 */
function remainderOf(pieces: readonly Piece[]): number {
  return Math.round(
    pieces.reduce((over, { lot, parts, cost }) => over + (lot.cost / lot.parts) * parts - cost, 0) * 100,
  );
}

/** The text of a Beancount ledger, piece by piece. It states no gain and no lot sold: Beancount books them. */
export function* beancountLedger(books: WholeBooks): Generator<string> {
  const { currency, language, timeZone } = books;
  const code = isoCode(currency);
  const dayOf = localDays(timeZone);
  const paintingOf = paintingFinder(books.paintings);
  const amount = (cents: number): string => `${writeDecimal(cents, 2)} ${code}`;
  const fold = new Fold('fifo');
  const opened = new Set<HeldPainting>();
  let [day, wallet] = ['', 0];

  function opening({ symbol, title, artist }: HeldPainting): string {
    return `${day} commodity ${symbol}
  name: ${quoted(title[language])}
  artist: ${quoted(artist.name)}
${day} open ${partsAccount(symbol)} ${symbol} "FIFO"
${day} open ${gainsAccount(symbol)} ${code}\n\n`;
  }

  /** The last has no amount where Beancount is to work it out. */
  function postings(row: ActivityRow, { effect, cents, pieces }: Booking, symbol: string): string[] {
    const { parts_change: parts } = row;
    const change = row.wallet_change.cents;
    const posting = (account: string, value: number): string[] =>
      value === 0 ? [] : [`${account}  ${amount(value)}`];
    const money = (received: number): string[] => [
      ...posting(accounts.wallet, change),
      ...posting(outsideAccount(row), received - change),
    ];
    const lot = (count: number, cost: string): string =>
      `${partsAccount(symbol)}  ${count} ${symbol} ${cost}`;
    const remainder = remainderOf(pieces);
    const rounding = remainder === 0 ? [] : [`${accounts.rounding}  ${writeDecimal(remainder, 4)} ${code}`];
    switch (effect) {
      case 'bought':
      case 'received':
        // The label keeps apart two lots of one day and one price, and lets a reversal name its own.
        return [...money(-cents), lot(parts, `{{${amount(cents)}, "${row.seq}"}}`)];
      case 'sold':
        return [...money(cents), lot(parts, `{} @@ ${amount(cents)}`), ...rounding, gainsAccount(symbol)];
      case 'undone': {
        const taken = parts === 0 ? [] : pieces.map((piece) => lot(-piece.parts, `{"${piece.lot.seq}"}`));
        return [...money(cents), ...taken, ...rounding, gainsAccount(symbol)];
      }
      case 'given':
        return [...money(change), lot(parts, '{}'), ...rounding, accounts.other];
      case 'earned':
        return [...money(cents), accounts.dividends];
      case 'cash':
        return [...money(change), outsideAccount(row)];
    }
  }

  yield `; Dates are in ${timeZone}. Costs include fees, and proceeds are net of them.
option "title" "Cimaise"
option "operating_currency" "${code}"\n\n`;

  for (const row of books.rows) {
    const booking = fold.book(movementOf(row));
    if (row.parts_change === 0 && row.wallet_change.cents === 0 && booking.cents === 0) continue;
    const isFirst = day === '';
    // Beancount sorts by date: a clock that stepped back must not put a sale before its purchase.
    const today = dayOf(row.t);
    if (today > day) day = today;
    if (isFirst)
      yield `${Object.values(accounts)
        .map((name) => `${day} open ${name} ${code}\n`)
        .join('')}\n`;

    const painting = booking.effect === 'cash' ? undefined : paintingOf(row);
    if (painting && !opened.has(painting)) {
      opened.add(painting);
      yield opening(painting);
    }
    wallet += row.wallet_change.cents;
    const nature = row.label[language];
    const lines = [
      `${day} * ${quoted(painting ? `${nature} · ${painting.title[language]}` : nature)}`,
      `reference: ${quoted(row.reference_id)}`,
      ...(row.fee.cents === 0 ? [] : [`fee: ${amount(row.fee.cents)}`]),
      ...postings(row, booking, painting?.symbol ?? ''),
    ];
    yield `${lines.join('\n  ')}\n\n`;
  }
  if (day === '') return;

  const after = utcDay(Date.parse(day) + DAY_MS);
  yield `${after} balance ${accounts.wallet}  ${writeDecimal(wallet, 2)} ~ 0 ${code}\n`;
  for (const { id, symbol } of opened)
    yield `${after} balance ${partsAccount(symbol)}  ${fold.holdingOf(id).quantity} ${symbol}\n`;
  for (const painting of opened) {
    for (const { date, units } of partPrices(painting, currency)) {
      const price = writeDecimal(units, PRICE_DECIMALS).replace(/0{1,4}$/, '');
      yield `${date} price ${painting.symbol}  ${price} ${code}\n`;
    }
  }
}
