import { BadRow, BadValue, quote, quoteInFrench, type Place } from '#server/platform/spreadsheets/problem.ts';
import type { Row } from '#server/platform/spreadsheets/table.ts';
import {
  readCurrency,
  readText,
  readYear,
  refuseSheetError,
  type Price,
  type Unit,
} from '#server/platform/spreadsheets/values.ts';
import type { DecimalMark } from '#shared/money/decimal.ts';
import { isoCode, type Currency } from '#shared/money/money.ts';
import type { Language, Text } from '#shared/text.ts';
import type { Columns, Mapping } from './columns.ts';
import { fieldInFrench } from './field-names.ts';
import type { Kind } from './headings.ts';
import type { FileReader } from './images.ts';

export const MAX_NAME = 300;
const MAX_PROSE = 10_000;

export interface ReadingOptions {
  readonly mapping: Mapping;
  /** `YYYY-MM-DD` */
  readonly today: string;
  readonly files: FileReader;
  readonly kind?: Kind | undefined;
  readonly sheet?: string | undefined;
  readonly unit?: Unit | undefined;
  readonly decimal?: DecimalMark | undefined;
  /** For paintings whose row names none. */
  readonly artist?: string | undefined;
  readonly cents?: number | undefined;
  readonly currency?: Currency | undefined;
}

export type Wording = Readonly<Record<Language, string | undefined>>;

/** A language that was never given shows the other one, and goes on following it. */
export function mergeWording(said: Wording | undefined, en = '', fr = ''): Text {
  if (en !== fr) return { en: said?.en ?? en, fr: said?.fr ?? fr };
  return { en: said?.en ?? said?.fr ?? en, fr: said?.fr ?? said?.en ?? fr };
}

/** One row, read by field. An empty cell gives undefined, and a bad one a `BadRow` that names its column. */
export class Cells<F extends string> {
  readonly place: Place;
  readonly columns: Columns<F>;
  readonly options: ReadingOptions;
  readonly thisYear: number;
  readonly #row: Row;

  constructor(place: Place, row: Row, columns: Columns<F>, options: ReadingOptions) {
    this.place = place;
    this.columns = columns;
    this.options = options;
    this.thisYear = Number(options.today.slice(0, 4));
    this.#row = row;
  }

  text(field: F): string {
    return this.#row.cells[this.columns[field]?.index ?? -1] ?? '';
  }

  /** The operator's decimal mark, or else the one that the field's other cells show. */
  markOf(field: F): DecimalMark | undefined {
    return this.options.decimal ?? this.columns[field]?.mark;
  }

  fail(field: F, cause: Text): never {
    throw new BadRow(this.columns[field]?.heading ?? null, cause);
  }

  missing(field: F): never {
    return this.fail(field, {
      en: `the ${field === 'who' ? 'name' : field} is missing.`,
      fr: `le champ «\u00a0${fieldInFrench(field)}\u00a0» est vide.`,
    });
  }

  #blame(field: F, text: string, error: unknown): never {
    if (error instanceof BadValue)
      this.fail(field, {
        en: `${quote(text)} ${error.text.en}`,
        fr: `${quoteInFrench(text)} ${error.text.fr}`,
      });
    throw error;
  }

  read<T>(field: F, reader: (text: string) => T, text = this.text(field)): T | undefined {
    try {
      refuseSheetError(text);
      return text === '' ? undefined : reader(text);
    } catch (error) {
      return this.#blame(field, text, error);
    }
  }

  /** Reads the number that a workbook holds, and not the rounded one that it shows. */
  figure<T>(field: F, reader: (text: string) => T): T | undefined {
    return this.read(field, reader, this.#row.figures?.[this.columns[field]?.index ?? -1]);
  }

  async file<T>(
    field: F,
    reader: (name: string) => Promise<T>,
    name = this.text(field),
  ): Promise<T | undefined> {
    return this.read(field, reader, name)?.catch((error: unknown) => this.#blame(field, name, error));
  }

  line(field: F): string | undefined {
    return this.read(field, (text) => readText(text, MAX_NAME) || undefined);
  }

  prose(field: F): string | undefined {
    return this.read(field, (text) => readText(text, MAX_PROSE, 'many'));
  }

  year(field: F): number | undefined {
    return this.figure(field, (text) => readYear(text, this.thisYear));
  }

  /** The one currency that the amounts, their headings and the currency's own column agree on; else the option's. */
  currency(field: F, amounts: readonly (readonly [F, Price | undefined])[]): Currency | undefined {
    let currency = this.read(field, readCurrency);
    for (const [each, amount] of amounts) {
      for (const said of amount ? [amount.currency, this.columns[each]?.currency] : []) {
        if (said && currency && said !== currency)
          this.fail(each, {
            en: `the row's amounts are given both in ${isoCode(currency)} and in ${isoCode(said)}.`,
            fr: `les montants de la ligne sont à la fois en ${isoCode(currency)} et en ${isoCode(said)}.`,
          });
        currency ??= said;
      }
    }
    return currency ?? this.options.currency;
  }
}
