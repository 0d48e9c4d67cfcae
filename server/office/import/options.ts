import { OperatorError } from '#server/platform/operator-error.ts';
import { BadValue, quote, quoteInFrench } from '#server/platform/spreadsheets/problem.ts';
import { readCurrency, readPrice, readText, readUnit } from '#server/platform/spreadsheets/values.ts';
import type { DecimalMark } from '#shared/money/decimal.ts';
import { isoCode } from '#shared/money/money.ts';
import type { CommandInput } from '#shared/office/commands.ts';
import { MAX_NAME, type ReadingOptions } from './cells.ts';
import type { Mapping } from './columns.ts';
import { fieldNamed, fields, kinds, type Kind } from './headings.ts';

function readMark(text: string): DecimalMark {
  if (/^(point|dot|\.)$/i.test(text)) return '.';
  if (/^(comma|,)$/i.test(text)) return ',';
  throw new BadValue({ en: 'must be point or comma.', fr: 'doit être le point ou la virgule.' });
}

function readKind(text: string): Kind {
  const name = text.toLowerCase().replace(/^statistics$/, 'artists');
  const kind = kinds.find((each) => each === name || each === `${name}s`);
  if (kind) return kind;
  throw new BadValue({
    en: `must be one of ${kinds.join(', ')}.`,
    fr: `doit valoir l’un de ces choix\u00a0: ${kinds.join(', ')}.`,
  });
}

function readMapping(pairs: readonly string[]): Mapping {
  const mapping: Record<string, string> = {};
  const refuse = (en: string, fr: string): OperatorError => new OperatorError({ en, fr }, { field: 'map' });
  for (const pair of pairs) {
    const [, name = '', heading = ''] = /^([^=]*)=(.*)$/s.exec(pair) ?? [];
    const field = fieldNamed(name);
    if (!field) {
      throw refuse(
        `--map ${quote(pair)} must be FIELD=COLUMN. The fields are ${fields.join(', ')}.`,
        `${quoteInFrench(pair)} doit s’écrire CHAMP=COLONNE. Les champs sont ${fields.join(', ')}.`,
      );
    }
    if (field in mapping)
      throw refuse(`--map names the ${field} twice.`, `Le champ ${field} figure deux fois.`);
    mapping[field] = heading.trim();
  }
  return mapping;
}

/** What the operator says of a whole file. */
export function readOptions(input: CommandInput<'import'>): Omit<ReadingOptions, 'files' | 'today'> {
  function read<T>(
    field: 'price' | 'currency' | 'unit' | 'decimal' | 'kind' | 'artist',
    reader: (text: string) => T,
  ): T | undefined {
    const text = input[field];
    if (text === undefined) return undefined;
    try {
      return reader(text);
    } catch (error) {
      if (!(error instanceof BadValue)) throw error;
      throw new OperatorError(
        { en: `--${field} ${quote(text)} ${error.text.en}`, fr: `${quoteInFrench(text)} ${error.text.fr}` },
        { field },
      );
    }
  }
  const decimal = read('decimal', readMark);
  const price = read('price', (text) => readPrice(text, decimal));
  const currency = read('currency', readCurrency) ?? price?.currency;
  if (price?.currency && currency && price.currency !== currency) {
    throw new OperatorError({
      en: `--price is in ${isoCode(price.currency)}, but --currency is ${isoCode(currency)}.`,
      fr: `Le prix est en ${isoCode(price.currency)}, mais la devise choisie est ${isoCode(currency)}.`,
    });
  }
  return {
    mapping: readMapping(input.map ?? []),
    kind: read('kind', readKind),
    sheet: input.sheet,
    unit: read('unit', readUnit),
    artist: read('artist', (text) => readText(text.normalize('NFC'), MAX_NAME) || undefined),
    decimal,
    cents: price?.cents,
    currency,
  };
}
