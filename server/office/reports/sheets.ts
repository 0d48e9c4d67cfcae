import { decimals, type Column, type Sheet } from '#shared/exports/sheet.ts';
import { isoCode, type Currency } from '#shared/money/money.ts';
import type { FeesRow, HolderRow, PositionRow, TrialBalanceRow } from '#shared/office/commands/reports.ts';
import type { Language } from '#shared/text.ts';

function text<Row>(
  en: string,
  fr: string,
  width: number,
  cell: (row: Row, language: Language) => string | null,
): Column<Row> {
  return { en, fr, kind: 'text', width, cell };
}

/** A report's rows hold whole units, and a sheet's cells their smallest. */
function figure<Row>(
  en: string,
  fr: string,
  value: (row: Row) => number | null,
  kind: keyof typeof decimals = 'amount',
): Column<Row> {
  const cell = (row: Row): number | null => {
    const units = value(row);
    return units === null ? null : Math.round(units * 10 ** decimals[kind]);
  };
  return { en, fr, kind, cell };
}

const date = text<{ date: string }>('As at (UTC)', 'Arrêté au (UTC)', 10, (row) => row.date);
const currency = text<{ curr: Currency }>('Currency', 'Devise', 4, (row) => isoCode(row.curr));

export const trialBalanceSheet: Sheet<TrialBalanceRow> = {
  name: { en: 'Trial balance', fr: 'Balance générale' },
  columns: [
    date,
    currency,
    text('Account', 'Compte', 34, (row, language) => row.label[language]),
    figure('Opening balance', 'Solde initial', (row) => row.opening),
    figure('Debits', 'Débits', (row) => row.debits),
    figure('Credits', 'Crédits', (row) => row.credits),
    figure('Balance', 'Solde', (row) => row.balance),
  ],
};

export const feesSheet: Sheet<FeesRow> = {
  name: { en: 'Fees and commissions', fr: 'Frais et commissions' },
  columns: [
    text('Period', 'Période', 8, (row) => row.period),
    currency,
    figure('Fees', 'Frais', (row) => row.fees),
    figure('Commissions', 'Commissions', (row) => row.commissions),
    figure('Total with VAT', 'Total TTC', (row) => row.gross),
    figure('VAT rate (%)', 'Taux de TVA (%)', (row) => row.vat_rate),
    figure('Total before VAT', 'Total HT', (row) => row.net),
    figure('VAT', 'TVA', (row) => row.vat),
  ],
};

export const positionsSheet: Sheet<PositionRow> = {
  name: { en: 'Currency positions', fr: 'Exposition au change' },
  columns: [
    date,
    currency,
    figure('Cash', 'Trésorerie', (row) => row.cash),
    figure('Members’ debts', 'Créances', (row) => row.debts),
    figure('Owed', 'Sommes dues', (row) => row.owed),
    figure('Open position', 'Position ouverte', (row) => row.position),
    figure('Of which conversions', 'Dont conversions', (row) => row.from_conversions),
    figure('USD per EUR', 'USD pour 1 EUR', (row) => row.usd_per_euro, 'rate'),
    figure('Position in EUR', 'Position en EUR', (row) => row.in_euros),
  ],
};

const issuer = { en: 'The issuer (unsold)', fr: 'L’émetteur (invendues)' };

export const holdersSheet: Sheet<HolderRow> = {
  name: { en: 'Register of holders', fr: 'Registre des détenteurs' },
  columns: [
    date,
    text('Symbol', 'Symbole', 7, (row) => row.symbol),
    text('Painting', 'Tableau', 30, (row, language) => row.title[language]),
    text('Holder', 'Détenteur', 26, (row, language) => row.name ?? issuer[language]),
    text('E-mail', 'E-mail', 30, (row) => row.email),
    text('Country', 'Pays', 4, (row) => row.country),
    figure('Parts', 'Parts', (row) => row.parts, 'count'),
    figure('Share (%)', 'Quote-part (%)', (row) => row.percent, 'rate'),
  ],
};
