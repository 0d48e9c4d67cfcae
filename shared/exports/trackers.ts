import { stringify } from 'csv-stringify/sync';
import { writeDecimal } from '../money/decimal.ts';
import { isoCode } from '../money/money.ts';
import type { Language, Text } from '../text.ts';
import { trackerMoves, unitPrice, type Move } from './tracker-moves.ts';
import { wallClock } from './wall-clock.ts';
import { partPrices, PRICE_DECIMALS, type WholeBooks } from './whole-books.ts';

const LINES_AT_ONCE = 500;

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

/** Account transactions. `spoken` is the language of Portfolio Performance, which reads no other's words or numbers. */
export function portfolioPerformanceWriter(spoken: Language): (books: WholeBooks) => Generator<string> {
  return (books) => {
    const [delimiter, mark] = spoken === 'fr' ? [';', ','] : [',', '.'];
    const clock = wallClock(books.timeZone);
    const cellsOf = (move: Move): (string | number)[] => [
      ...new Date(clock(move.t)).toISOString().slice(0, 16).split('T'),
      performanceTypes[move.type][spoken],
      // With the symbol first, no two names are the same, and none is a formula to a spreadsheet.
      move.painting ? `${move.painting.symbol} ${move.painting.title[spoken].replaceAll(/\s+/g, ' ')}` : '',
      move.painting?.symbol ?? '',
      move.painting ? move.parts : '',
      writeDecimal(move.cents, 2, mark),
      move.painting && move.feeCents > 0 ? writeDecimal(move.feeCents, 2, mark) : '',
      isoCode(books.currency),
      move.note,
    ];
    return csv(performanceHeader[spoken].split(';'), trackerMoves(books), cellsOf, delimiter);
  };
}

export function wealthfolioFile(books: WholeBooks): Generator<string> {
  const header = 'date,activityType,symbol,quantity,unitPrice,amount,currency,fee,comment'.split(',');
  return csv(header, trackerMoves(books), (move) => [
    new Date(move.t).toISOString(),
    move.type === 'charge' ? 'FEE' : move.type.toUpperCase(),
    move.painting?.symbol ?? '',
    ...(move.type === 'buy' || move.type === 'sell'
      ? [move.parts, unitPrice(move), '']
      : ['', '', writeDecimal(move.cents, 2)]),
    isoCode(books.currency),
    writeDecimal(move.painting ? move.feeCents : 0, 2),
    move.note,
  ]);
}

/** Wealthfolio loads prices apart from activities. */
export function wealthfolioPrices({ paintings, currency }: WholeBooks): Generator<string> {
  function* lines(): Generator<string[]> {
    for (const painting of paintings) {
      for (const { date, units } of partPrices(painting, currency))
        yield [painting.symbol, date, writeDecimal(units, PRICE_DECIMALS), isoCode(currency)];
    }
  }
  return csv(['symbol', 'date', 'close', 'currency'], lines(), (line) => line);
}

/** Ghostfolio has no activity for cash, so this holds trades and dividends alone. */
export function* ghostfolioFile(books: WholeBooks): Generator<string> {
  const source = { currency: isoCode(books.currency), dataSource: 'MANUAL' };
  yield '{"assetProfiles":[';
  for (const [index, painting] of books.paintings.entries()) {
    const profile = {
      ...source,
      symbol: `GF_${painting.symbol}`,
      name: `${painting.title[books.language]} (${painting.artist.name})`,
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
      symbol: `GF_${move.painting.symbol}`,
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
