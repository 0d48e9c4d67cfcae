import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Context } from '#server/platform/context.ts';
import { DATABASE_FILE } from '#server/platform/database/open.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { readInput } from '#server/platform/spreadsheets/input-file.ts';
import { BadValue, quote } from '#server/platform/spreadsheets/problem.ts';
import { readTables } from '#server/platform/spreadsheets/read-tables.ts';
import { readCurrency, readPrice, readText, readUnit } from '#server/platform/spreadsheets/values.ts';
import type { DecimalMark } from '#shared/money/decimal.ts';
import { utcDay } from '#shared/time.ts';
import { MAX_NAME, type ReadingOptions } from '../import/cells.ts';
import type { Mapping } from '../import/columns.ts';
import { fieldNamed, fields, kinds, knowsHeading, type Kind } from '../import/headings.ts';
import type { StoringOptions } from '../import/plan-catalogue.ts';
import { readCatalogue } from '../import/read-catalogue.ts';
import { storeCatalogue } from '../import/store-catalogue.ts';
import { summarise } from '../import/summary.ts';
import { operatorCommand, printResult, withMarketplace, type DataOptions } from './operator-command.ts';

interface ImportOptions extends DataOptions, StoringOptions {
  readonly price?: string;
  readonly currency?: string;
  readonly unit?: string;
  readonly artist?: string;
  readonly decimal?: string;
  readonly kind?: string;
  readonly sheet?: string;
  readonly images?: string;
  readonly map?: readonly string[];
}

function readMark(text: string): DecimalMark {
  if (/^(point|dot|\.)$/i.test(text)) return '.';
  if (/^(comma|,)$/i.test(text)) return ',';
  throw new BadValue('must be point or comma.');
}

function readKind(text: string): Kind {
  const name = text.toLowerCase().replace(/^statistics$/, 'artists');
  const kind = kinds.find((each) => each === name || each === `${name}s`);
  if (!kind) throw new BadValue(`must be one of ${kinds.join(', ')}.`);
  return kind;
}

function readMapping(pairs: readonly string[]): Mapping {
  const mapping: Record<string, string> = {};
  for (const pair of pairs) {
    const [, name = '', heading = ''] = /^([^=]*)=(.*)$/s.exec(pair) ?? [];
    const field = fieldNamed(name);
    if (!field)
      throw new OperatorError(
        `--map ${quote(pair)} must be FIELD=COLUMN. The fields are ${fields.join(', ')}.`,
      );
    if (field in mapping) throw new OperatorError(`--map names the ${field} twice.`);
    mapping[field] = heading.trim();
  }
  return mapping;
}

function readOptions(options: ImportOptions): Omit<ReadingOptions, 'files' | 'today'> {
  function read<T>(
    name: 'price' | 'currency' | 'unit' | 'decimal' | 'kind' | 'artist',
    reader: (text: string) => T,
  ): T | undefined {
    const text = options[name]?.trim();
    if (text === undefined) return undefined;
    try {
      return reader(text);
    } catch (error) {
      throw error instanceof BadValue
        ? new OperatorError(`--${name} ${quote(text)} ${error.message}`)
        : error;
    }
  }
  const decimal = read('decimal', readMark);
  const price = read('price', (text) => readPrice(text, decimal));
  const currency = read('currency', readCurrency) ?? price?.currency;
  if (price?.currency && price.currency !== currency)
    throw new OperatorError(`--price is in ${price.currency}, but --currency is ${currency}.`);
  return {
    mapping: readMapping(options.map ?? []),
    kind: read('kind', readKind),
    sheet: options.sheet,
    unit: read('unit', readUnit),
    artist: read('artist', (text) => readText(text.normalize('NFC'), MAX_NAME) || undefined),
    decimal,
    cents: price?.cents,
    currency,
  };
}

/** A dry run for a marketplace that does not exist yet must not create it. */
async function withTarget<T>(options: ImportOptions, work: (context: Context) => Promise<T>): Promise<T> {
  if (!options.dryRun || existsSync(join(options.data, DATABASE_FILE)))
    return withMarketplace(options, 'create', work);
  const data = await mkdtemp(join(tmpdir(), 'cimaise-dry-run-'));
  return withMarketplace({ ...options, data }, 'create', work).finally(() => rm(data, { recursive: true }));
}

export const importCommand = operatorCommand('import')
  .description('load paintings, artists and their statistics, valuations and documents, wholly or not at all')
  .argument('<file>', 'a CSV file, or an XLSX workbook with one or more sheets')
  .option('--kind <kind>', `${kinds.join(', ')} (default: told from the headings)`)
  .option('--sheet <name>', 'read only this sheet of a workbook')
  .option('--price <amount>', 'the price of one part, for rows that give none')
  .option('--currency <code>', 'EURO or USD, for rows that give none (new paintings: EURO)')
  .option('--open', 'put the paintings on sale, including those imported earlier')
  .option('--unit <unit>', 'mm, cm, m, in or ft, for sizes that give none')
  .option('--artist <name>', 'for paintings whose row names none')
  .option('--any-size', 'accept sizes that are implausible for a painting')
  .option(
    '--map <field=column>',
    `read a field from this column; repeatable. Fields: ${fields.join(', ')}`,
    (pair: string, earlier: string[] | undefined) => [...(earlier ?? []), pair],
  )
  .option('--decimal <mark>', 'point or comma: settles numbers such as 1,250')
  .option('--images <dir>', "the folder of the pictures and documents (default: the file's)")
  .option('--dry-run', 'say what would happen, and save nothing')
  .option('--skip-bad-rows', 'import the good rows, and list the others')
  .action(async (file: string, options: ImportOptions) => {
    const reading = readOptions(options);
    const tables = await readInput(file, (bytes) => readTables(bytes, knowsHeading(reading.mapping)));
    // Loaded only here, to keep the canvas out of the other commands.
    const { fileReader } = await import('../import/images.ts');
    const catalogue = await readCatalogue(tables, {
      ...reading,
      today: utcDay(Date.now()),
      files: fileReader(options.images ?? dirname(file)),
    });
    const report = await withTarget(options, (context) => storeCatalogue(context, catalogue, options));
    if (report.ok) return printResult(options, report, summarise(report));
    if (options.json)
      printResult(
        options,
        { ok: false, error: summarise(report), problems: report.problems, left_out: report.left_out },
        '',
      );
    console.error(`error: ${summarise(report)}`);
    process.exitCode = 1;
  });
