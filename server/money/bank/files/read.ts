import type { DateOrder } from '#server/market/rates/ecb-days.ts';
import { readCsv } from '#server/platform/spreadsheets/csv.ts';
import { decodeText } from '#server/platform/spreadsheets/decode-text.ts';
import { isPackage, MEGABYTE } from '#server/platform/spreadsheets/input-file.ts';
import { BadValue } from '#server/platform/spreadsheets/problem.ts';
import { readTables } from '#server/platform/spreadsheets/read-tables.ts';
import { HEADER_WITHIN_ROWS } from '#server/platform/spreadsheets/table.ts';
import { writeDecimal } from '#shared/money/decimal.ts';
import type { Upload } from '#shared/office/fields.ts';
import { readCamt } from './camt.ts';
import { columnsOf, knowsHeading } from './headings.ts';
import { isMt940, readMt940 } from './mt940.ts';
import { checkLineCount, refusal, totalOf, type Statement, type StatementFormat } from './statement.ts';
import { readStatementTable } from './table.ts';

const MAX_BYTES = 10 * MEGABYTE;
/** Bounds the work of an import, which compares each statement with those of nearby days. */
const MAX_STATEMENTS = 600;

export interface StatementFile {
  readonly format: StatementFormat;
  readonly statements: readonly Statement[];
}

async function read(bytes: Buffer, dates: DateOrder | undefined): Promise<StatementFile> {
  if (isPackage(bytes)) {
    const sheets = await readTables(bytes, knowsHeading);
    const sheet = sheets.find(({ headings }) => columnsOf(headings, 'day').length > 0);
    return {
      format: 'table',
      statements: readStatementTable(sheet ?? { headings: [], rows: [] }, '', dates),
    };
  }
  const text = decodeText(bytes);
  if (text.trimStart().startsWith('<')) return { format: 'camt.053', statements: readCamt(text.trim()) };
  const top = text.slice(0, 10_000).split('\n', HEADER_WITHIN_ROWS);
  if (isMt940(top.join('\n'))) return { format: 'MT940', statements: readMt940(text) };
  const table = readCsv(text, knowsHeading);
  const header = top.findIndex((line) => table.headings.every((heading) => line.includes(heading)));
  const preamble = top.slice(0, Math.max(0, header)).join('\n');
  return { format: 'table', statements: readStatementTable(table, preamble, dates) };
}

function checkBalances({ opening, closing, entries }: Statement, at: number): void {
  if (opening === null || closing === null || opening + totalOf(entries) === closing.cents) return;
  throw refusal(
    {
      en: 'Statement {number} does not add up: its lines lead to {reached}, and it closes at {closing}. Download it again.',
      fr: 'Le relevé {number} ne tombe pas juste : ses lignes mènent à {reached}, et il se clôt à {closing}. Téléchargez-le de nouveau.',
    },
    {
      number: at + 1,
      reached: writeDecimal(opening + totalOf(entries), 2),
      closing: writeDecimal(closing.cents, 2),
    },
  );
}

/** The statements in a bank's file, whose format is told by its content. Its libraries are large: load it on demand. */
export async function readStatementFile({ name, bytes }: Upload, dates?: DateOrder): Promise<StatementFile> {
  if (bytes.length > MAX_BYTES) {
    throw refusal(
      { en: '{name} is larger than the limit of {max} MB.', fr: '{name} dépasse la limite de {max} Mo.' },
      { name, max: MAX_BYTES / MEGABYTE },
    );
  }
  const file = await read(Buffer.from(bytes), dates).catch((error: unknown) => {
    if (!(error instanceof BadValue)) throw error;
    throw refusal(
      {
        en: '{name} {cause}',
        fr: '{name} est vide, endommagé, ou n’est pas un fichier camt.053, MT940, CSV ou XLSX.',
      },
      { name, cause: error.message },
    );
  });
  checkLineCount(
    file.statements.flatMap(({ entries }) => entries.flatMap(({ movements }) => movements)).length,
  );
  if (file.statements.length > MAX_STATEMENTS) {
    throw refusal(
      {
        en: 'The file has more than the limit of {max} statements. Download a shorter period.',
        fr: 'Le fichier dépasse la limite de {max} relevés. Téléchargez une période plus courte.',
      },
      { max: MAX_STATEMENTS },
    );
  }
  file.statements.forEach(checkBalances);
  return file;
}
