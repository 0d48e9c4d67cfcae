import type { Context } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import type { Remark } from '#server/platform/spreadsheets/problem.ts';
import { writeDecimal } from '#shared/money/decimal.ts';
import type { CommandInput } from '#shared/office/commands.ts';
import { asSentence } from '#shared/text.ts';
import { utcDay } from '#shared/time.ts';
import type { PaintingField } from './headings.ts';
import type { FileReader } from './images.ts';
import type { PaintingRow } from './painting-rows.ts';
import type { StoringOptions } from './plan-catalogue.ts';
import { readCatalogue } from './read-catalogue.ts';
import type { ImportReport } from './report.ts';
import { storeCatalogue } from './store-catalogue.ts';

export type PaintingForm = Omit<CommandInput<'paintings edit'>, 'painting' | 'removePicture'> & {
  readonly id?: string | undefined;
};

/** The form's fields are the headings, so a problem's column is the field at fault. */
const mapping = {
  id: 'id',
  title: 'title',
  title_fr: 'titleFr',
  artist: 'artist',
  year: 'year',
  height: 'height',
  width: 'width',
  medium: 'medium',
  medium_fr: 'mediumFr',
  description: 'description',
  description_fr: 'descriptionFr',
  image: 'picture',
  parts: 'parts',
  price: 'price',
  currency: 'currency',
} as const satisfies Partial<Record<PaintingField, keyof PaintingForm>>;

function refusal({ column, cause, cause_fr }: Remark): OperatorError {
  return new OperatorError(asSentence({ en: cause, fr: cause_fr }), column ? { field: column } : {});
}

interface Options extends Pick<StoringOptions, 'dryRun' | 'only'> {
  readonly files: FileReader;
  /** Taken as it is written, if the form names no artist. */
  readonly artist?: string;
}

/** Stores a form as an import of one row, so that it meets the same checks. */
export async function storePainting(
  context: Context,
  form: PaintingForm,
  { files, artist, ...storing }: Options,
): Promise<{ row: PaintingRow; report: ImportReport }> {
  const typed = {
    ...form,
    picture: form.picture?.name,
    parts: form.parts?.toString(),
    price: form.price === undefined ? undefined : writeDecimal(form.price, 2),
  };
  const headings = Object.values(mapping);
  const cells = headings.map((heading) => typed[heading]?.normalize('NFC') ?? '');
  const catalogue = await readCatalogue([{ headings, rows: [{ number: 1, cells }] }], {
    kind: 'paintings',
    unit: 'cm',
    today: utcDay(context.clock.now()),
    mapping,
    files,
    artist,
  });
  const report = await storeCatalogue(context, catalogue, { ...storing, anySize: form.anySize });
  const [[problem], [row]] = [report.problems, catalogue.paintings];
  if (problem) throw refusal(problem);
  if (!row) throw new Error('A row is either read or a problem');
  return { row, report };
}
