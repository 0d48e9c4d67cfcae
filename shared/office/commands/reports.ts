import type { Currency } from '../../money/money.ts';
import type { Text } from '../../text.ts';
import { reading } from '../command.ts';
import * as field from '../fields.ts';
import { openTo } from '../roles.ts';
import { atDate } from './house.ts';

/** Amounts in its rows are in major units. */
export interface Report<Row> {
  /** Empty if they went to a file. */
  readonly rows: readonly Row[];
  readonly total: number;
  readonly file: string | null;
}

/** A balance is positive for a debit. The last row of each currency is its sum, whose `book` is `total`. */
export interface TrialBalanceRow {
  readonly date: string;
  readonly curr: Currency;
  readonly book: string;
  readonly label: Text;
  readonly opening: number;
  readonly debits: number;
  readonly credits: number;
  readonly balance: number;
}

export interface FeesRow {
  /** `2026-03`, `2026-Q1` or `2026`. */
  readonly period: string;
  readonly curr: Currency;
  readonly fees: number;
  readonly commissions: number;
  readonly gross: number;
  /** In percent. */
  readonly vat_rate: number;
  readonly net: number;
  readonly vat: number;
}

export interface PositionRow {
  readonly date: string;
  readonly curr: Currency;
  readonly cash: number;
  readonly debts: number;
  readonly owed: number;
  /** The cash and the debts, less what is owed. */
  readonly position: number;
  /** The part of it that members' conversions left. */
  readonly from_conversions: number;
  readonly usd_per_euro: number | null;
  readonly in_euros: number | null;
}

/** The issuer's unsold parts have a row with no name, address or country. */
export interface HolderRow {
  readonly date: string;
  readonly symbol: string;
  readonly title: Text;
  readonly name: string | null;
  readonly email: string | null;
  readonly country: string | null;
  readonly parts: number;
  readonly percent: number;
}

export type FeePeriod = 'month' | 'quarter' | 'year';

const fileLabel = { en: 'File', fr: 'Fichier' };

const saving = {
  out: field.optional(
    field.newFile({
      label: fileLabel,
      help: { en: 'Save it as a new .csv or .xlsx file.', fr: 'Un nouveau fichier .csv ou .xlsx.' },
    }),
  ),
  language: field.withDefault(
    field.language({ label: { en: 'Language of the file', fr: 'Langue du fichier' } }),
    'en',
  ),
};

const from = field.optional(field.day({ label: { en: 'First day', fr: 'Premier jour' } }));

export const reportCommands = {
  'reports trial-balance': reading<Report<TrialBalanceRow>>()({
    title: { en: 'Trial balance', fr: 'Balance générale' },
    summary: {
      en: 'Each account’s debits, credits and balance, in each currency.',
      fr: 'Les débits, les crédits et le solde de chaque compte, dans chaque devise.',
    },
    roles: openTo.accountants,
    fields: { from, at: atDate, ...saving },
  }),

  'reports fees': reading<Report<FeesRow>>()({
    title: { en: 'Fees and commissions', fr: 'Frais et commissions perçus' },
    summary: {
      en: 'What the house earned in each period, and the VAT that it includes.',
      fr: 'Ce que la maison a gagné sur chaque période, et la TVA comprise.',
    },
    roles: openTo.accountants,
    fields: {
      from,
      to: field.optional(field.day({ label: { en: 'Last day', fr: 'Dernier jour' } })),
      period: field.withDefault(
        field.choice<FeePeriod>(
          { label: { en: 'Period', fr: 'Période' } },
          {
            month: { en: 'Month', fr: 'Mois' },
            quarter: { en: 'Quarter', fr: 'Trimestre' },
            year: { en: 'Year', fr: 'Année' },
          },
        ),
        'month',
      ),
      vat: field.withDefault(
        field.typedAs('amount', (typed) => {
          const hundredths = field.hundredthsOf(typed.replace(/\s*%$/, ''));
          if (hundredths <= 100_00) return hundredths;
          throw new field.BadField({ en: 'must be from 0 to 100.', fr: 'doit aller de 0 à 100.' });
        })({
          label: { en: 'VAT rate', fr: 'Taux de TVA' },
          help: {
            en: 'In percent. What was charged is taken to include it.',
            fr: 'En pourcentage. Les sommes perçues sont réputées TTC.',
          },
        }),
        0,
      ),
      ...saving,
    },
  }),

  'reports positions': reading<Report<PositionRow>>()({
    title: { en: 'Currency positions', fr: 'Exposition au change' },
    summary: {
      en: 'What the house holds beyond what it owes in each currency, and its worth in euros.',
      fr: 'Ce que la maison détient au-delà de ce qu’elle doit dans chaque devise, et sa valeur en euros.',
    },
    roles: openTo.accountants,
    fields: { at: atDate, ...saving },
  }),

  'reports holders': reading<Report<HolderRow>>()({
    title: { en: 'Register of holders', fr: 'Registre des détenteurs' },
    summary: {
      en: 'Who held how many parts of each painting.',
      fr: 'Qui détenait combien de parts de chaque tableau.',
    },
    roles: openTo.accountants,
    fields: {
      painting: field.optional(
        field.painting({ positional: true, label: { en: 'Painting', fr: 'Tableau' } }),
      ),
      at: atDate,
      ...saving,
    },
  }),

  'reports journal': reading<{ transactions: number; file: string }>()({
    title: { en: 'Journal', fr: 'Livre-journal' },
    summary: {
      en: 'Save the house’s journal for Beancount, which checks its closing balances.',
      fr: 'Les écritures de la maison pour Beancount, qui en vérifie les soldes.',
    },
    roles: openTo.accountants,
    fields: {
      at: atDate,
      out: field.newFile({
        label: fileLabel,
        help: {
          en: 'A new file, such as house.beancount.',
          fr: 'Un nouveau fichier, tel que maison.beancount.',
        },
      }),
    },
  }),
};
