import type { ExportSource } from '../exports/source.ts';
import { yearlyStatement, yearOf, type Statement } from './statement.ts';

/** The statement that an export asks for. */
export function statementOf(source: ExportSource): Statement {
  const { costMethod: method, currency, timeZone, now, year = yearOf(now, timeZone), choices } = source;
  return yearlyStatement(
    { rows: source.rows(), paintings: source.closes(), rates: source.rates() },
    { ...choices, year, method, currency, timeZone, asOf: source.asOf() },
  );
}
