import { readCsv } from './csv.ts';
import { isPackage } from './input-file.ts';
import type { KnowsHeading, Table } from './table.ts';

/** The tables of a CSV file or a workbook, told apart by content and not by name. */
export async function readTables(bytes: Buffer, knows: KnowsHeading): Promise<Table[]> {
  // Both are loaded only here, to keep their libraries out of the other commands.
  if (!isPackage(bytes)) {
    const { decodeText } = await import('./decode-text.ts');
    return [readCsv(decodeText(bytes), knows)];
  }
  const { readWorkbook } = await import('./xlsx.ts');
  return readWorkbook(bytes, knows);
}
