import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { OperatorError } from '#server/platform/operator-error.ts';
import { readCsv } from '#server/platform/spreadsheets/csv.ts';
import { decodeText } from '#server/platform/spreadsheets/decode-text.ts';
import { isPackage } from '#server/platform/spreadsheets/input-file.ts';
import { BadRow, BadValue, quote } from '#server/platform/spreadsheets/problem.ts';
import { readTables } from '#server/platform/spreadsheets/read-tables.ts';
import { checkWidth, type Table } from '#server/platform/spreadsheets/table.ts';
import { parseDecimal, withoutExponent } from '#shared/money/decimal.ts';
import { rate, RATE_DECIMALS, type Rate } from '#shared/money/rate.ts';
import { dateOrderOf, readDay } from './ecb-days.ts';
import type { DayRate } from './tables.ts';

/** A day's dollar rate as the file spells it, and where. */
interface Quotation {
  readonly date: string;
  readonly dollars: string;
  readonly datePlace: string;
  readonly ratePlace: string;
}

/** Far outside anything that the euro has known, yet close enough to catch a lost decimal mark. */
const [MIN_RATE, MAX_RATE] = [200_000, 5_000_000];

const isDate = (heading: string): boolean => /^(date|day|jour|time)$/i.test(heading.trim());
const isDollar = (heading: string): boolean => /^usd$/i.test(heading.trim());

const isKnown = (heading: string): boolean => isDate(heading) || isDollar(heading);

function fromTable(table: Table): Quotation[] {
  const [dateAt, rateAt] = [table.headings.findIndex(isDate), table.headings.findIndex(isDollar)];
  if (dateAt === -1 || table.headings.filter(isDollar).length !== 1)
    throw new OperatorError(
      'An ECB rate file has one column "Date" and one column "USD". This file does not.',
    );
  return table.rows.map((row) => {
    try {
      if (table.sheet === undefined) checkWidth(table, row, table.headings.findLastIndex(Boolean) + 1);
    } catch (error) {
      throw error instanceof BadRow ? new OperatorError(`Row ${row.number}: ${error.message}`) : error;
    }
    return {
      date: row.figures?.[dateAt] ?? row.cells[dateAt] ?? '',
      dollars: row.cells[rateAt] ?? '',
      datePlace: `Row ${row.number}, column "Date"`,
      ratePlace: `Row ${row.number}, column "USD"`,
    };
  });
}

interface Cube {
  readonly Cube?: readonly Cube[];
  readonly '@_time'?: string;
  readonly '@_currency'?: string;
  readonly '@_rate'?: string;
}

function fromXml(text: string): Quotation[] {
  const verdict = XMLValidator.validate(text);
  if (verdict !== true)
    throw new OperatorError(`The XML is damaged at line ${verdict.err.line}: ${quote(verdict.err.msg)}`);
  const parser = new XMLParser({
    ignoreAttributes: false,
    removeNSPrefix: true,
    processEntities: false,
    isArray: (name) => name === 'Cube',
  });
  let root: { Envelope?: Cube };
  try {
    root = parser.parse(text) as { Envelope?: Cube };
  } catch (error) {
    throw new OperatorError(`The XML cannot be read: ${quote(String(error))}`);
  }
  return (root.Envelope?.Cube ?? [])
    .flatMap((days) => days.Cube ?? [])
    .flatMap(({ '@_time': date = '', Cube: rates = [] }) =>
      rates
        .filter((cube) => isDollar(cube['@_currency'] ?? ''))
        .map((cube) => ({
          date,
          dollars: cube['@_rate'] ?? '',
          datePlace: 'Attribute "time"',
          ratePlace: `The USD rate of ${quote(date)}`,
        })),
    );
}

function readRate(text: string): Rate {
  // A rate is never in the thousands, so a comma can only be decimal.
  const figures = text
    .normalize('NFKC')
    .replace(/^\$ ?| ?\$$/, '')
    .replace(',', '.');
  const millionths = parseDecimal(withoutExponent(figures) ?? figures, RATE_DECIMALS);
  if (millionths === undefined) throw new BadValue(`is not a number with at most ${RATE_DECIMALS} decimals.`);
  if (millionths < MIN_RATE || millionths > MAX_RATE)
    throw new BadValue('is not a believable number of dollars for a euro.');
  return rate(millionths);
}

function readAt<T>(place: string, text: string, reader: (text: string) => T): T {
  try {
    return reader(text);
  } catch (error) {
    throw error instanceof BadValue ? new OperatorError(`${place}: ${quote(text)} ${error.message}`) : error;
  }
}

function ratesOf(quotations: readonly Quotation[]): DayRate[] {
  const order = dateOrderOf(quotations.map(({ date }) => date));
  const rates = new Map<string, Rate>();
  for (const { date, dollars, datePlace, ratePlace } of quotations) {
    if (/^(n\/a|-|)$/i.test(dollars)) continue;
    const day = readAt(datePlace, date, (written) => readDay(written, order));
    const value = readAt(ratePlace, dollars, readRate);
    if ((rates.get(day) ?? value) !== value)
      throw new OperatorError(`${ratePlace}: ${day} has two different rates.`);
    rates.set(day, value);
  }
  if (rates.size === 0) throw new OperatorError('The file holds no ECB rate for USD.');
  return [...rates]
    .map(([day, usd_per_euro]): DayRate => ({ day, usd_per_euro, made_up: 0 }))
    .toSorted((first, second) => first.day.localeCompare(second.day));
}

/** The dollar rates of the ECB's history CSV, daily CSV or XML, oldest first. Days without one are left out. */
export function readEcbRates(text: string): DayRate[] {
  return ratesOf(text.trimStart().startsWith('<') ? fromXml(text.trim()) : fromTable(readCsv(text, isKnown)));
}

/** Also reads the first sheet of rates in a workbook. */
export async function readEcbFile(bytes: Buffer): Promise<DayRate[]> {
  if (!isPackage(bytes)) return readEcbRates(decodeText(bytes));
  const tables = await readTables(bytes, isKnown);
  return ratesOf(
    fromTable(tables.find(({ headings }) => headings.some(isDollar)) ?? { headings: [], rows: [] }),
  );
}
