import { stringify } from 'csv-stringify/sync';
import type { HeldPainting } from '../contract/books.ts';
import { writeDecimal } from '../money/decimal.ts';
import { isoCode } from '../money/money.ts';
import type { Language, Text } from '../text.ts';
import { numberStyleFor, numberStyles } from './number-styles.ts';
import type { ExportSettings } from './source.ts';
import { trackerMoves, unitPrice, type Move } from './tracker-moves.ts';
import { wallClock } from './wall-clock.ts';
import { partPrices, PRICE_DECIMALS, type WholeBooks } from './whole-books.ts';

const LINES_AT_ONCE = 500;
/** Wealthfolio takes a symbol of 21 letters and digits at most. */
const MARKETPLACE_DIGITS = 10;

export type TrackerBooks = WholeBooks & Pick<ExportSettings, 'marketplaceId' | 'region' | 'numbers'>;

/**
 * As `P0042M3FA9C21B07`, since every marketplace has a P0042 of its own. It has no dot, after which Portfolio
 * Performance would compare nothing.
 */
function tickerOf({ symbol }: HeldPainting, { marketplaceId }: TrackerBooks): string {
  return `${symbol}M${marketplaceId.slice(0, MARKETPLACE_DIGITS).toUpperCase()}`;
}

function* csv<Item>(
  header: readonly string[],
  items: Iterable<Item>,
  cellsOf: (item: Item) => (string | number)[],
  delimiter = ',',
): Generator<string> {
  const lines: (readonly (string | number)[])[] = [header];
  for (const item of items) {
    if (lines.push(cellsOf(item)) === LINES_AT_ONCE) yield stringify(lines.splice(0), { delimiter });
  }
  yield stringify(lines, { delimiter });
}

const performanceHeader = {
  en: 'Date;Time;Type;Security Name;Ticker Symbol;Shares;Value;Fees;Transaction Currency;Note',
  fr: "Date;Heure;Type;Nom du titre;Symbole boursier;Parts;Valeur;Frais;Devise de l'opération;Note",
};

const performanceTypes: Record<Move['type'], Text> = {
  buy: { en: 'Buy', fr: 'Achat' },
  sell: { en: 'Sell', fr: 'Vente' },
  dividend: { en: 'Dividend', fr: 'Dividendes' },
  deposit: { en: 'Deposit', fr: 'Dépôt' },
  withdrawal: { en: 'Withdrawal', fr: 'Retrait' },
  credit: { en: 'Fees Refund', fr: 'Remboursement de Frais' },
  charge: { en: 'Fees', fr: 'Frais' },
};

/** Account transactions. `spoken` is the language of Portfolio Performance, which reads no other's words. */
export function portfolioPerformanceWriter(spoken: Language): (books: TrackerBooks) => Generator<string> {
  return (books) => {
    const { delimiter, mark } = numberStyles[books.numbers ?? numberStyleFor(spoken, books.region)];
    const clock = wallClock(books.timeZone);
    const cellsOf = (move: Move): (string | number)[] => [
      ...new Date(clock(move.t)).toISOString().slice(0, 16).split('T'),
      performanceTypes[move.type][spoken],
      // With the symbol first, no two names are the same, and none is a formula to a spreadsheet.
      move.painting ? `${move.painting.symbol} ${move.painting.title[spoken].replaceAll(/\s+/g, ' ')}` : '',
      move.painting ? tickerOf(move.painting, books) : '',
      move.painting ? move.parts : '',
      writeDecimal(move.cents, 2, mark),
      move.painting && move.feeCents > 0 ? writeDecimal(move.feeCents, 2, mark) : '',
      isoCode(books.currency),
      move.note,
    ];
    return csv(performanceHeader[spoken].split(';'), trackerMoves(books), cellsOf, delimiter);
  };
}

export function wealthfolioFile(books: TrackerBooks): Generator<string> {
  const header = 'date,activityType,symbol,quantity,unitPrice,amount,currency,fee,comment'.split(',');
  return csv(header, trackerMoves(books), (move) => [
    new Date(move.t).toISOString(),
    move.type === 'charge' ? 'FEE' : move.type.toUpperCase(),
    move.painting ? tickerOf(move.painting, books) : '',
    ...(move.type === 'buy' || move.type === 'sell'
      ? [move.parts, unitPrice(move), '']
      : ['', '', writeDecimal(move.cents, 2)]),
    isoCode(books.currency),
    writeDecimal(move.painting ? move.feeCents : 0, 2),
    move.note,
  ]);
}

/** Wealthfolio loads prices apart from activities. */
export function wealthfolioPrices(books: TrackerBooks): Generator<string> {
  const { paintings, currency } = books;
  function* lines(): Generator<string[]> {
    for (const painting of paintings) {
      for (const { date, units } of partPrices(painting, currency))
        yield [tickerOf(painting, books), date, writeDecimal(units, PRICE_DECIMALS), isoCode(currency)];
    }
  }
  return csv(['symbol', 'date', 'close', 'currency'], lines(), (line) => line);
}

/** Ghostfolio has no activity for cash, so this holds trades and dividends alone. */
export function* ghostfolioFile(books: TrackerBooks): Generator<string> {
  const source = { currency: isoCode(books.currency), dataSource: 'MANUAL' };
  yield '{"assetProfiles":[';
  for (const [index, painting] of books.paintings.entries()) {
    const profile = {
      ...source,
      symbol: `GF_${tickerOf(painting, books)}`,
      // Ghostfolio takes two profiles of one name for the same asset, so this is unique, and always in English.
      name: `${painting.title.en} (${painting.artist.name}) ${tickerOf(painting, books)}`,
      assetClass: 'ALTERNATIVE_INVESTMENT',
      assetSubClass: 'COLLECTIBLE',
      marketData: Array.from(partPrices(painting, books.currency), ({ date, units }) => ({
        date: `${date}T00:00:00.000Z`,
        marketPrice: units / 10 ** PRICE_DECIMALS,
      })),
    };
    yield `${index === 0 ? '' : ','}\n${JSON.stringify(profile)}`;
  }
  yield '\n],"activities":[';
  let separator = '';
  for (const move of trackerMoves(books, 'average')) {
    if (!move.painting) continue;
    const activity = {
      ...source,
      date: new Date(move.t).toISOString(),
      type: move.type.toUpperCase(),
      symbol: `GF_${tickerOf(move.painting, books)}`,
      quantity: move.parts,
      unitPrice: Number(unitPrice(move)),
      fee: move.feeCents / 100,
      comment: move.note,
    };
    yield `${separator}\n${JSON.stringify(activity)}`;
    separator = ',';
  }
  yield '\n]}\n';
}
