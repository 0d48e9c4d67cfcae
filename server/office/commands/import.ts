import { dirname } from 'node:path';
import type { Context } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { checkSize, MAX_FILE_BYTES, namingFile } from '#server/platform/spreadsheets/input-file.ts';
import { readTables } from '#server/platform/spreadsheets/read-tables.ts';
import type { CommandInput } from '#shared/office/commands.ts';
import { importCommands, type Imported } from '#shared/office/commands/import.ts';
import { inEachLanguage } from '#shared/text.ts';
import { utcDay } from '#shared/time.ts';
import { knowsHeading } from '../import/headings.ts';
import type { FileReader } from '../import/images.ts';
import { readOptions } from '../import/options.ts';
import type { StoringOptions } from '../import/plan-catalogue.ts';
import { readCatalogue, type Catalogue } from '../import/read-catalogue.ts';
import type { ImportReport } from '../import/report.ts';
import { storeCatalogue } from '../import/store-catalogue.ts';
import { summarise } from '../import/summary.ts';
import type { Caller, Handlers } from './handler.ts';
import { withLabels } from './input.ts';

type Input = CommandInput<'import'>;

/** Loaded only when needed, to keep the canvas out of the other commands. */
export const fileReaders = (): Promise<typeof import('../import/images.ts')> => import('../import/images.ts');

async function read(input: Input, files: FileReader, now: number): Promise<Catalogue> {
  const reading = readOptions(input);
  const tables = await namingFile(input.file.name, () => {
    checkSize(input.file.bytes.length, MAX_FILE_BYTES);
    return readTables(Buffer.from(input.file.bytes), knowsHeading(reading.mapping));
  });
  return readCatalogue(tables, { ...reading, today: utcDay(now), files });
}

async function load(
  context: Context,
  input: Input,
  files: FileReader,
  storing: Pick<StoringOptions, 'dryRun' | 'beforeApplying'>,
): Promise<ImportReport> {
  const catalogue = await read(input, files, context.clock.now());
  const { open, anySize, skipBadRows } = input;
  return storeCatalogue(context, catalogue, { open, anySize, skipBadRows, ...storing });
}

async function fromCommandLine(
  context: Context,
  input: Input,
  { dryRun }: Caller<Imported>,
): Promise<Imported> {
  const { fileReader, uploadReader } = await fileReaders();
  const files = input.files
    ? uploadReader(input.files)
    : fileReader(input.images ?? dirname(input.file.name));
  const report = await load(context, input, files, { dryRun });
  const summary = inEachLanguage((language) => summarise(report, language));
  if (!report.ok) throw new OperatorError(summary, { problems: report.problems, left_out: report.left_out });
  const { revalued: _forApproval, ...printed } = report;
  return { ...printed, summary };
}

const inFormWords = (english: string): string => withLabels(importCommands.import.fields, english);

function forForm(report: ImportReport): Imported {
  const summary = inEachLanguage((language) => inFormWords(summarise(report, language, { remarks: false })));
  const problems = report.problems.map((problem) => ({ ...problem, cause: inFormWords(problem.cause) }));
  return { ...report, problems, summary };
}

/** Reads nothing but what was uploaded. A dry run with bad rows is an answer, which the page shows as a table. */
async function fromBackOffice(
  context: Context,
  input: Input,
  { dryRun, commit }: Caller<Imported>,
): Promise<Imported> {
  const files = (await fileReaders()).uploadReader(input.files ?? []);
  // An import is too large for one transaction: this one only decides whether it may start.
  const beforeApplying = (planned: ImportReport): Promise<Imported> =>
    commit(() => Promise.resolve(forForm(planned)));
  const report = await load(context, input, files, { dryRun, beforeApplying }).catch((error: unknown) => {
    if (!(error instanceof OperatorError)) throw error;
    throw new OperatorError({ ...error.text, en: inFormWords(error.text.en) }, error.details);
  });
  const imported = forForm(report);
  if (!imported.ok && !dryRun) throw new OperatorError(imported.summary);
  return imported;
}

export const importHandlers: Handlers<typeof importCommands> = {
  import: {
    createsMarketplace: true,
    // Without its pictures, which are slow to read and can only make a row bad.
    check: async (input, now) => read(input, (await fileReaders()).uploadReader([]), now),
    run: (context, input, caller) =>
      (caller.staffId === null ? fromCommandLine : fromBackOffice)(context, input, caller),
  },
};
