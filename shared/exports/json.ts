import { walletEffect } from '../books/transactions.ts';
import type { HistoryRow, Holding, PaintingLabel } from '../ipc/books.ts';
import { writeDecimal } from '../money/decimal.ts';
import { isoCode, type Money } from '../money/money.ts';
import { RATE_DECIMALS } from '../money/rate.ts';
import type { ExportSource } from './source.ts';

/** A string, since most readers would turn a JSON number into a float. */
const exact = ({ cents }: Money): string => writeDecimal(cents, 2);

function painting({ id, symbol, title, artist }: PaintingLabel): object {
  return { id, symbol, title, artist: artist.name };
}

function transaction(row: HistoryRow): object {
  return {
    reference: row.reference_id,
    time: new Date(row.t).toISOString(),
    kind: row.kind,
    status: row.status,
    painting: row.painting && painting(row.painting),
    parts: row.quantity,
    parts_change: row.parts_change,
    part_price: row.part_price && exact(row.part_price),
    price_currency: row.part_price && isoCode(row.part_price.currency),
    fee: exact(row.fee),
    total: exact(row.total_amount),
    amount: exact(row.signed_amount),
    wallet_change: exact(walletEffect(row)),
    currency: isoCode(row.total_amount.currency),
    usd_per_eur: row.rate === null ? null : writeDecimal(row.rate, RATE_DECIMALS),
    payment_method: row.payment_method === 'smart_amount' ? 'wallet' : row.payment_method,
    note: row.note,
    seq: row.seq,
    label: row.label,
    lots: row.lots,
    reverses: row.reverses,
  };
}

function holding(row: Holding): object {
  return {
    painting: painting(row.painting),
    parts: row.quantity,
    part_price: exact(row.partPrice),
    cost: exact(row.cost),
    value: exact(row.value),
    unrealised_gain: exact(row.gain),
    currency: isoCode(row.value.currency),
  };
}

function* lines<Row>(rows: Iterable<Row>, shape: (row: Row) => object): Generator<string> {
  let separator = '';
  for (const row of rows) {
    yield `${separator}\n${JSON.stringify(shape(row))}`;
    separator = ',';
  }
}

/** One document with a row on each line, the same in every language. */
export function* writeJson(source: ExportSource): Generator<string> {
  const { list } = source;
  const about = {
    format: 'cimaise',
    version: 1,
    exported_at: new Date(source.now).toISOString(),
    view: list?.tab ?? 'PORTFOLIO',
    time_zone: source.timeZone,
    currency: isoCode(source.currency),
    cost_method: source.costMethod,
  };
  yield `${JSON.stringify(about).slice(0, -1)},"rows":[`;
  yield* list ? lines(source.rows(), transaction) : lines(source.portfolio().holdings, holding);
  yield '\n]}\n';
}
