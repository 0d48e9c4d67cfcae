import { extname } from 'node:path';
import { readSnapshot, type Context } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { decimals, type Sheet } from '#shared/exports/sheet.ts';
import { writeDecimal } from '#shared/money/decimal.ts';
import type { Report, reportCommands } from '#shared/office/commands/reports.ts';
import type { Language } from '#shared/text.ts';
import { utcDay } from '#shared/time.ts';
import { holdersAt } from '../reports/holders.ts';
import { feesEarned, openPositions, trialBalance } from '../reports/money.ts';
import { feesSheet, holdersSheet, positionsSheet, trialBalanceSheet } from '../reports/sheets.ts';
import type { Handler, Handlers } from './handler.ts';
import { paintingNamed } from './look-up.ts';
import { figures, harmless, table, type Column } from './table.ts';

interface Saving {
  readonly out: string | undefined;
  readonly language: Language;
}

const refusals = {
  format: {
    en: 'The file’s name must end in .csv or .xlsx.',
    fr: 'Le nom du fichier doit finir par .csv ou .xlsx.',
  },
  period: { en: 'The first day is after the last.', fr: 'Le premier jour vient après le dernier.' },
};

/** The writers are loaded only when needed, to keep the other commands quick. */
async function fileOf<Row>(
  sheet: Sheet<Row>,
  rows: readonly Row[],
  out: string,
  language: Language,
): Promise<string | Uint8Array> {
  const locale = { language, timeZone: 'UTC' };
  const extension = extname(out).toLowerCase();
  if (extension === '.csv')
    return [...(await import('#shared/exports/csv.ts')).writeCsv(sheet, rows, locale)].join('');
  if (extension !== '.xlsx') throw new OperatorError(refusals.format, { field: 'out' });
  return Buffer.concat([...(await import('#shared/exports/xlsx.ts')).writeXlsx(sheet, rows, locale)]);
}

function printed<Row>({ columns }: Sheet<Row>, rows: readonly Row[]): string {
  const cells = columns.map((column): [string, ((row: Row) => string | null) | Column<Row>] => {
    if (column.kind === 'text') return [column.en, (row) => column.cell(row, 'en')];
    const { kind, cell } = column;
    const written = (row: Row): string | number | null => {
      const units = cell(row);
      return units !== null && (kind === 'amount' || kind === 'rate')
        ? writeDecimal(units, decimals[kind])
        : units;
    };
    return [column.en, figures(written)];
  });
  return table(rows, Object.fromEntries(cells), 'There is nothing to report.');
}

/** A report is read in one snapshot, then shown or saved. */
function report<Input extends Saving, Row>(
  sheet: Sheet<Row>,
  read: (snapshot: Context, input: Input) => Promise<Row[]>,
): Handler<Input, Report<Row>> {
  return {
    async run(context, input, { save }) {
      const rows = await readSnapshot(context, (snapshot) => read(snapshot, input));
      if (input.out === undefined) return { rows, total: rows.length, file: null };
      await save(await fileOf(sheet, rows, input.out, input.language));
      return { rows: [], total: rows.length, file: input.out };
    },
    print: ({ rows, total, file }) =>
      file === null ? printed(sheet, rows) : `Saved ${harmless(file)}. Rows: ${total}.`,
  };
}

/** A report is dated today at the latest, since it cannot speak for a day to come. */
function dateOf({ clock }: Context, at: string | undefined): string {
  const today = utcDay(clock.now());
  return at !== undefined && at < today ? at : today;
}

function checkPeriod(from: string | undefined, to: string | undefined): void {
  if (from !== undefined && to !== undefined && from > to)
    throw new OperatorError(refusals.period, { field: 'from' });
}

export const reportHandlers: Handlers<typeof reportCommands> = {
  'reports trial-balance': report(trialBalanceSheet, (snapshot, { from, at }) => {
    const date = dateOf(snapshot, at);
    checkPeriod(from, date);
    return trialBalance(snapshot, from, date);
  }),

  'reports fees': report(feesSheet, (snapshot, input) => {
    checkPeriod(input.from, input.to);
    return feesEarned(snapshot, input);
  }),

  'reports positions': report(positionsSheet, (snapshot, { at }) =>
    openPositions(snapshot, dateOf(snapshot, at)),
  ),

  'reports holders': report(holdersSheet, async (snapshot, { painting, at }) => {
    const chosen = painting === undefined ? undefined : await paintingNamed(snapshot, painting);
    return holdersAt(snapshot, dateOf(snapshot, at), chosen?.id);
  }),

  'reports journal': {
    async run(context, { at, out }, { save }) {
      const { houseJournal } = await import('../reports/journal.ts');
      const { text, transactions } = await readSnapshot(context, (snapshot) =>
        houseJournal(snapshot, dateOf(snapshot, at)),
      );
      await save(text);
      return { transactions, file: out };
    },
    print: ({ transactions, file }) => `Saved ${harmless(file)}. Transactions: ${transactions}.`,
  },
};
