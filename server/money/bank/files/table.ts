import { dateOrderOf, readDay, type DateOrder } from '#server/market/rates/ecb-days.ts';
import { BadValue, quote } from '#server/platform/spreadsheets/problem.ts';
import type { Row, Table } from '#server/platform/spreadsheets/table.ts';
import { readNumber } from '#server/platform/spreadsheets/values.ts';
import { decimalMarkOf, parseDecimal, type DecimalMark } from '#shared/money/decimal.ts';
import { fold, type Text } from '#shared/text.ts';
import { DAY_MS, utcDay } from '#shared/time.ts';
import { columnsOf, writesDayFirst, type Column } from './headings.ts';
import {
  checkedCents,
  checkedDay,
  checkLineCount,
  movement,
  refusal,
  totalOf,
  type Entry,
  type Statement,
} from './statement.ts';

const CURRENCY = /[€$£]|(?<![A-Z])(?:EUR(?:OS?)?|USD|GBP|CHF)(?![A-Z])/i;
const SIGNS: Readonly<Record<string, string>> = { '€': 'EUR', $: 'USD', '£': 'GBP' };
const NOT_BOOKED =
  /pending|processing|scheduled|authori[sz]|declined|reverted|reversed|failed|cancel|denied|rejected|attente|a venir|en cours|refus|annul|rejet|echou|prevu/;
const BALANCE_ROW =
  /^((opening|closing|beginning|ending|previous) balance|balance (brought|carried)|(ancien|nouveau) solde|solde (au|initial|final|precedent|crediteur|debiteur)|totau?[lx])\b/;

function currencyIn(text: string): string | undefined {
  const found = CURRENCY.exec(text.normalize('NFKC'))?.[0];
  return found && (SIGNS[found] ?? found.slice(0, 3).toUpperCase());
}

/** `-1 234,50 €`, `(12.50)`, `12.50-`, `12.50 DR`. Undefined for anything else. */
function signedCents(written: string, mark: DecimalMark | undefined): number | undefined {
  const bare = written.slice(0, 60).normalize('NFKC').replace(CURRENCY, '').replaceAll(/[−–]/g, '-').trim();
  const [, before = '', figures = '', after = ''] =
    /^'?([-+(]?)\s*([\d.,].*?)\s*([-)]|[CD]R?)?$/i.exec(bare) ?? [];
  try {
    const size = parseDecimal(readNumber(figures, mark), 2);
    return size && /[-(]|^D/i.test(before + after) ? -size : size;
  } catch (error) {
    if (error instanceof BadValue) return undefined;
    throw error;
  }
}

/** Banks add the time and cut the year to two figures, and a spreadsheet may save its count of days. */
function bareDate(written: string): string {
  if (/^[45]\d{4}$/.test(written)) return utcDay(Date.UTC(1899, 11, 30) + Number(written) * DAY_MS);
  return written
    .slice(0, 60)
    .replace(/(?:T|,? +)\d\d?:\d\d.*$/, '')
    .replace(/^(?<start>\d\d?[ ./-]+[\p{L}\d]+[ ./-]+)(?<year>\d\d)$/u, '$<start>20$<year>');
}

function dayIn(written: string, order: DateOrder | undefined, place: Text): string {
  try {
    return readDay(bareDate(written), order);
  } catch (error) {
    if (!(error instanceof BadValue)) throw error;
    if (order || !/^\d\d?\D\d\d?\D\d{4}$/.test(bareDate(written))) return checkedDay('', written, place);
    throw refusal(
      {
        en: '{place}: {written} could be day first or month first. Give the order of dates (--dates).',
        fr: '{place} : {written} peut commencer par le jour ou par le mois. Précisez l’ordre des dates.',
      },
      { place, written: quote(written) },
    );
  }
}

/** An entry, and the account's balance after it if the file gives that. */
interface Listed extends Entry {
  readonly balance: number | undefined;
}

/** Balances count only if each follows from the one before, in a file that runs forwards or backwards. */
function balancesOf(rows: readonly Listed[]): Pick<Statement, 'opening' | 'closing' | 'entries'> {
  const isChronological = (entries: readonly Listed[]): boolean =>
    entries.every(({ day }, at) => day >= (entries[at - 1]?.day ?? ''));
  const orders = [rows, rows.toReversed()].filter(isChronological);
  for (const entries of orders) {
    let running = 0;
    const openings = new Set(
      entries.flatMap(({ cents, balance }) => {
        running += cents;
        return balance === undefined ? [] : balance - running;
      }),
    );
    const [[opening], last] = [openings, entries.at(-1)];
    // One balance alone may be that of the day of the download.
    const isProven = rows.filter(({ balance }) => balance !== undefined).length >= Math.min(2, rows.length);
    if (opening !== undefined && openings.size === 1 && last && isProven)
      return { opening, closing: { day: last.day, cents: opening + totalOf(entries) }, entries };
  }
  return { opening: null, closing: null, entries: orders[0] ?? rows };
}

/** The account that the lines above the headings name. */
function accountIn(preamble: string): string | undefined {
  return (
    /\b[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){3,7}(?: ?[A-Z\d]{1,3})?\b/.exec(preamble)?.[0] ??
    /\b(?:compte|account)\b[^\d\n*]{0,30}(\d[\dA-Z]{6,})\b/i.exec(preamble)?.[1]
  );
}

/** A bank's CSV or workbook: a statement for each account and currency in it. */
export function readStatementTable(
  table: Table,
  preamble: string,
  dates: DateOrder | undefined,
): Statement[] {
  const { headings, rows } = table;
  const positions = new Map<Column, number[]>();
  const at = (column: Column): number[] =>
    positions.get(column) ?? positions.set(column, columnsOf(headings, column)).get(column) ?? [];
  const cell = (row: Row, column: Column): string => row.cells[at(column)[0] ?? -1] ?? '';
  const figure = (row: Row, column: Column): string =>
    row.figures?.[at(column)[0] ?? -1] ?? cell(row, column);
  const hasSides = at('debit').length > 0 && at('credit').length > 0;
  if (at('day').length === 0 || (!hasSides && at('amount').length === 0)) {
    throw refusal({
      en: 'This is not a bank statement: it is neither camt.053 nor MT940, and has no headings for a date and for an amount, or a debit and a credit.',
      fr: 'Ce n’est pas un relevé bancaire : ce n’est ni du camt.053 ni du MT940, et il n’a pas d’en-têtes pour une date et un montant, ou un débit et un crédit.',
    });
  }
  checkLineCount(rows.length);
  const moneyColumns: Column[] = hasSides ? ['debit', 'credit'] : ['amount'];
  const mark = decimalMarkOf(
    rows.flatMap((row) => [...moneyColumns, 'balance' as const].map((column) => cell(row, column))),
  );
  const order =
    dateOrderOf(rows.map((row) => bareDate(figure(row, 'day')))) ??
    dates ??
    (writesDayFirst(headings) ? 'day-first' : undefined);
  const usualCurrency = currencyIn(
    [...moneyColumns.map((each) => headings[at(each)[0] ?? -1]), preamble].join(' '),
  );
  const width = Math.max(...[...moneyColumns, 'day' as const].map((column) => at(column)[0] ?? 0));

  function listed(row: Row): Listed {
    const place = { en: `Row ${row.number}`, fr: `Ligne ${row.number}` };
    if (row.cells.length < width || row.cells.slice(headings.length).some(Boolean)) {
      throw refusal(
        {
          en: '{place} has {cells} cells under {headings} headings. Download the file again, and do not edit it.',
          fr: '{place} : {cells} cellules sous {headings} en-têtes. Téléchargez de nouveau le fichier, sans le modifier.',
        },
        { place, cells: row.cells.length, headings: headings.length },
      );
    }
    const amount = (column: Column): number | undefined => {
      const written = figure(row, column);
      return /^[-–—]?$/.test(written) ? undefined : checkedCents(signedCents(written, mark), written, place);
    };
    const [debit, credit] = hasSides ? [amount('debit'), amount('credit')] : [];
    const given = hasSides ? (debit ?? credit) : amount('amount');
    let cents = checkedCents(given, '', place);
    if (hasSides) cents = (credit ?? 0) - Math.abs(debit ?? 0);
    else if (/^d/i.test(cell(row, 'direction'))) cents = -Math.abs(cents);
    const only = movement({
      cents,
      mark: null,
      bankReference: cell(row, 'bankReference'),
      labels: at('label')
        .filter((column) => !at('bankReference').includes(column))
        .map((column) => row.cells[column] ?? ''),
      partyName: cell(row, 'partyName'),
      partyIban: cell(row, 'partyIban'),
    });
    const balance = signedCents(figure(row, 'balance'), mark);
    return { day: dayIn(figure(row, 'day'), order, place), cents, balance, movements: [only] };
  }

  const groups = new Map<
    string,
    Pick<Statement, 'account' | 'currency'> & { rows: Listed[]; pending: number }
  >();
  const named = accountIn(preamble);
  for (const row of rows) {
    const hasAmount = moneyColumns.some((column) => /\d/.test(cell(row, column)));
    const isNote = row.cells.filter(Boolean).length === 1 && !hasAmount;
    // A payer can write anything in a label, but cannot leave their transfer without a date or an amount.
    const isBalance =
      row.cells.some((each) => BALANCE_ROW.test(fold(each.slice(0, 40)))) &&
      (!hasAmount || !/^\d/.test(cell(row, 'day')));
    if (isNote || isBalance) continue;
    const account = (/\d{5}/.test(cell(row, 'account')) ? cell(row, 'account') : named) ?? null;
    const currency =
      currencyIn([cell(row, 'currency'), ...moneyColumns.map((column) => figure(row, column))].join(' ')) ??
      (cell(row, 'currency').toUpperCase() || usualCurrency) ??
      null;
    const group = groups.get(`${account} ${currency}`) ?? { account, currency, rows: [], pending: 0 };
    groups.set(`${account} ${currency}`, group);
    if (NOT_BOOKED.test(fold(cell(row, 'status'))) || /^(pending|en attente)/i.test(cell(row, 'day')))
      group.pending += 1;
    else group.rows.push(listed(row));
  }
  return [...groups.values()].map(({ rows: found, ...group }) => ({ ...group, ...balancesOf(found) }));
}
