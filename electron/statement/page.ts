import type { Database } from 'better-sqlite3';
import type { OperationRequest } from '#shared/ipc/operations.ts';
import type { StatementPage } from '#shared/ipc/statement.ts';
import {
  sections,
  yearOf,
  type Lines,
  type Section,
  type Statement,
  type StatementTerms,
} from '#shared/statement/statement.ts';
import { tableOf, totalsOf } from '#shared/statement/tables.ts';
import { booksAsOf, readStatement } from './read-books.ts';

/** The last statement read through each connection, so that turning a page does not read the books again. */
const kept = new WeakMap<Database, { key: string; statement: Statement }>();

function keptStatement(database: Database, terms: StatementTerms): Statement {
  const version = database.pragma('data_version', { simple: true });
  const key = JSON.stringify({ ...terms, version });
  const last = kept.get(database);
  if (last?.key === key) return last.statement;
  const statement = readStatement(database, terms);
  kept.set(database, { key, statement });
  return statement;
}

export function statementPage(
  database: Database,
  { year, method, choices, section, painting, offset, limit }: OperationRequest<'statement.page'>,
  setting: Pick<StatementTerms, 'currency' | 'timeZone'>,
): StatementPage {
  const began = database.prepare<[], number>('SELECT t FROM activity ORDER BY seq LIMIT 1').pluck().get();
  const asOf = booksAsOf(database) ?? Date.now();
  const current = yearOf(asOf, setting.timeZone);
  const first = Math.min(current, yearOf(began ?? asOf, setting.timeZone));
  const shown = Math.max(first, Math.min(current, year ?? current - 1));
  const { lines, ...summary } = keptStatement(database, {
    ...choices,
    ...setting,
    asOf,
    method,
    year: shown,
  });

  const named = new Set(sections.flatMap((name) => lines[name].map((line) => line.painting)));
  const linesOf = <Name extends Section>(name: Name): readonly Lines[Name][] =>
    painting === undefined ? lines[name] : lines[name].filter((line) => line.painting.id === painting);
  const table = tableOf(section, linesOf(section).slice(offset, offset + limit), setting.currency);
  return {
    years: Array.from({ length: current - first + 1 }, (_, index) => current - index),
    summary,
    paintings: [...named],
    hasReversal: lines.sales.some((line) => line.reversal),
    counts: Object.fromEntries(
      sections.map((name) => [name, linesOf(name).length]),
    ) as StatementPage['counts'],
    section,
    rows: Array.from({ length: table.length }, (_, index) => table.rowAt(index)),
    totals: totalsOf(section, linesOf(section), setting.currency),
  };
}
