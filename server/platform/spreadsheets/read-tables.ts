import { readCsv } from './csv.ts';
import { decodeText, isPackage } from './input-file.ts';
import type { KnowsHeading, Table } from './table.ts';

/** The tables of a CSV file or a workbook, told apart by content and not by name. */
export async function readTables(bytes: Buffer, knows: KnowsHeading): Promise<Table[]> {
  if (!isPackage(bytes)) return [readCsv(decodeText(bytes), knows)];
  // Loaded only here, to keep the library out of the other commands.
  const { readWorkbook } = await import('./xlsx.ts');
  return readWorkbook(bytes, knows);
}
