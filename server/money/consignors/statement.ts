import { sql } from 'kysely';
import type { Context } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { wireMoney } from '#shared/contract/wire.ts';
import type { Sheet } from '#shared/exports/sheet.ts';
import { currencies, isoCode, money } from '#shared/money/money.ts';
import type { Amount } from '#shared/office/command.ts';
import { lineKinds, type StatementLine, type StatementTotals } from '#shared/office/commands/consignors.ts';
import { symbolOf } from '#shared/parts.ts';
import { DAY_MS, utcDay } from '#shared/time.ts';

/** UTC days, both included. */
export interface Period {
  readonly from: string | undefined;
  readonly to: string | undefined;
}

export interface ConsignorStatement {
  readonly totals: StatementTotals[];
  /** Oldest first. A painting's sales of one day are one line. */
  readonly lines: StatementLine[];
}

export async function statementOf(
  { db }: Context,
  consignorId: string,
  { from = '', to = '9999-12-31' }: Period,
): Promise<ConsignorStatement> {
  if (from > to) {
    const text = { en: 'The period ends before it starts.', fr: 'La période finit avant de commencer.' };
    throw new OperatorError(text, { field: 'to' });
  }
  const total = (column: string) => sql<number>`sum(${sql.ref(column)})`;
  const rows = await db
    .selectFrom('consignor_lines as lines')
    .leftJoin('paintings', 'paintings.id', 'painting_id')
    .select(['kind', 'lines.currency', 'number', 'title_en', 'title_fr'])
    .select([
      sql<number>`at / ${sql.lit(DAY_MS)}`.as('day_number'),
      sql<string | null>`case when kind = 'sale' then null else reference end`.as('cited'),
      total('parts').as('parts'),
      total('gross').as('gross'),
      total('commission').as('commission'),
    ])
    .where('consignor_id', '=', consignorId)
    .where('at', '<', Date.parse(to) + DAY_MS)
    .groupBy(['day_number', 'kind', 'cited', 'lines.currency', 'number', 'title_en', 'title_fr'])
    .orderBy('day_number')
    .orderBy(sql`min(lines.id)`)
    .execute();

  const [totals, lines]: [StatementTotals[], StatementLine[]] = [[], []];
  for (const currency of currencies) {
    const amount = (cents: number): Amount => wireMoney.encode(money(cents, currency));
    const own = rows.filter((row) => row.currency === currency);
    const sums = { opening: 0, earned: 0, commission: 0, paid: 0, closing: 0 };
    for (const { day_number, kind, cited, number, title_en, title_fr, parts, gross, commission } of own) {
      const [day, net] = [utcDay(day_number * DAY_MS), gross - commission];
      sums.closing += net;
      if (day < from) {
        sums.opening += net;
        continue;
      }
      if (number === null) sums.paid -= gross;
      else sums.earned += gross;
      sums.commission += commission;
      lines.push({
        day,
        kind,
        symbol: number === null ? null : symbolOf(number),
        title: title_en === null ? null : { en: title_en, fr: title_fr ?? title_en },
        reference: cited,
        parts,
        gross: amount(gross),
        commission: amount(commission),
        net: amount(net),
        balance: amount(sums.closing),
      });
    }
    if (own.length === 0) continue;
    totals.push({
      opening: amount(sums.opening),
      earned: amount(sums.earned),
      commission: amount(sums.commission),
      paid: amount(sums.paid),
      closing: amount(sums.closing),
    });
  }
  return { totals, lines: lines.toSorted((a, b) => a.day.localeCompare(b.day)) };
}

type Row = Pick<StatementLine, 'kind' | 'balance'> & Partial<StatementLine>;

/** The lines of a file: what was owed before the period, the period's own, and what is owed at its end. */
export function rowsOf({ totals, lines }: ConsignorStatement): Row[] {
  return totals.flatMap(({ opening, closing }): Row[] => [
    { kind: 'opening', balance: opening },
    ...lines.filter(({ balance }) => balance.curr === opening.curr),
    { kind: 'closing', balance: closing },
  ]);
}

export function statementSheet(consignor: string): Sheet<Row> {
  const cents = (key: 'gross' | 'commission' | 'net' | 'balance') => (row: Row) =>
    row[key] ? wireMoney.decode(row[key]).cents : null;
  return {
    name: { en: 'Statement', fr: 'Relevé' },
    columns: [
      { kind: 'text', en: 'Consignor', fr: 'Déposant', width: 28, cell: () => consignor },
      { kind: 'text', en: 'Date', fr: 'Date', width: 12, cell: ({ day }) => day ?? null },
      {
        kind: 'text',
        en: 'Line',
        fr: 'Opération',
        width: 28,
        cell: ({ kind }, language) => lineKinds[kind][language],
      },
      { kind: 'text', en: 'Symbol', fr: 'Symbole', width: 8, cell: ({ symbol }) => symbol ?? null },
      {
        kind: 'text',
        en: 'Painting',
        fr: 'Tableau',
        width: 32,
        cell: ({ title }, language) => title?.[language] ?? null,
      },
      {
        kind: 'text',
        en: 'Reference',
        fr: 'Référence',
        width: 18,
        cell: ({ reference }) => reference ?? null,
      },
      { kind: 'count', en: 'Parts', fr: 'Parts', cell: ({ parts }) => parts || null },
      {
        kind: 'text',
        en: 'Currency',
        fr: 'Devise',
        width: 8,
        cell: ({ balance }) => isoCode(wireMoney.decode(balance).currency),
      },
      { kind: 'amount', en: 'Amount', fr: 'Montant', cell: cents('gross') },
      { kind: 'amount', en: 'Commission', fr: 'Commission', cell: cents('commission') },
      { kind: 'amount', en: 'Net', fr: 'Net', cell: cents('net') },
      { kind: 'amount', en: 'Balance', fr: 'Solde', cell: cents('balance') },
    ],
  };
}
