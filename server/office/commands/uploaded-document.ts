import type { FileContent } from '#server/platform/files/files.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { BadValue, quote, quoteInFrench } from '#server/platform/spreadsheets/problem.ts';
import type { Upload } from '#shared/office/fields.ts';
import { fileReaders } from './import.ts';

/** Checks the PDF in a command's `document` field, as an import would. */
export async function uploadedDocument(upload: Upload): Promise<FileContent> {
  const { uploadReader } = await fileReaders();
  try {
    return await uploadReader([upload]).document(upload.name);
  } catch (error) {
    if (!(error instanceof BadValue)) throw error;
    throw new OperatorError(
      { en: `${quote(upload.name)} ${error.text.en}`, fr: `${quoteInFrench(upload.name)} ${error.text.fr}` },
      { field: 'document' },
    );
  }
}
