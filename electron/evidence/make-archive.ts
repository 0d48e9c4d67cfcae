import type { Database } from 'better-sqlite3';
import { readCode } from '#shared/certificates/statement.ts';
import { assemble } from '#shared/evidence/assemble.ts';
import { needsFonts } from '#shared/evidence/drawn.ts';
import { addsUpTo } from '#shared/evidence/history.ts';
import { names } from '#shared/evidence/layout.ts';
import { ARCHIVE_LIMITS } from '#shared/evidence/limits.ts';
import { openProofs } from '#shared/evidence/proofs.ts';
import { Reader } from '#shared/evidence/reader.ts';
import { writeCsv } from '#shared/exports/csv.ts';
import type { SheetRow } from '#shared/exports/history-sheet.ts';
import { hasEnded } from '#shared/parts.ts';
import { statements } from '#shared/register/statement.ts';
import { languages, type Language } from '#shared/text.ts';
import { certificateQueries } from '../books/certificates.ts';
import { openForReading, type BooksFile } from '../books/database.ts';
import { historyReader, lastSeq, paintingLabels, type StoredRow } from '../books/rows.ts';
import { renderCertificate, renderRetiredCertificate } from '../certificates/editions.ts';
import { renderClosingStatement } from '../settlements/pdf.ts';
import { Contents } from './contents.ts';
import { dossierText } from './dossier-text.ts';
import { historySheet } from './history-sheet.ts';
import { accountProofs, formerProofs, workProofs, type SignedRegister } from './proof-files.ts';
import { typesetStatement } from './typeset-statement.ts';
import type { Closings, HeldWork } from './works.ts';

export interface Sources {
  readonly books: BooksFile;
  readonly register: SignedRegister;
  /** By painting. */
  readonly works: Readonly<Record<string, HeldWork>>;
  readonly closings: Closings;
  readonly verifier: Uint8Array;
  readonly language: Language;
}

function* rowsOf(database: Database): Generator<SheetRow> {
  const toHistory = historyReader(database);
  for (const stored of database.prepare<[], StoredRow>('SELECT * FROM activity ORDER BY seq').iterate())
    yield toHistory(stored);
}

/** Newest first. */
function codesOf(database: Database): string[] {
  const codes = database
    .prepare<[], string>('SELECT code FROM certificates ORDER BY rowid DESC')
    .pluck()
    .all();
  return [...new Set(codes)];
}

/** A certificate that finds no room is there only as its signed code, which is the authoritative part. */
async function offerCertificates(
  contents: Contents,
  database: Database,
  codes: readonly string[],
  language: Language,
): Promise<void> {
  const ended = new Set(
    paintingLabels(database)
      .filter(hasEnded)
      .map(({ symbol }) => symbol),
  );
  const drawings = codes.map((code) => {
    const { reference, symbol, picture: digest } = readCode(code);
    const render = ended.has(symbol) ? renderRetiredCertificate : renderCertificate;
    async function draw(): Promise<Uint8Array | undefined> {
      const picture = digest === null ? undefined : certificateQueries.picture(database, digest);
      // Drawn without its picture, it would not pass for the original.
      return digest === null || picture ? (await render(code, language, picture)).pdf : undefined;
    }
    return { name: names.certificate(reference), draw };
  });
  await contents.offerWhileRoom(drawings);
  contents.leftOut += certificateQueries.countUncertified(database);
}

export function paintingsPaidOut(books: BooksFile): string[] {
  const database = openForReading(books);
  try {
    return database
      .prepare<[], string>(
        `SELECT DISTINCT painting_id FROM activity WHERE kind IN ('WORK_SOLD', 'WORK_LOST')`,
      )
      .pluck()
      .all();
  } finally {
    database.close();
  }
}

/** From one snapshot of the books. */
export async function makeArchive({
  books,
  register,
  works,
  closings,
  verifier,
  language,
}: Sources): Promise<{ archive: Uint8Array; leftOut: number; upToDate: boolean }> {
  const statement = statements.open(register.statement, register.key);
  const database = openForReading(books);
  try {
    database.exec('BEGIN');
    const history = [...writeCsv(historySheet, rowsOf(database), { language, timeZone: 'UTC' })].join('');
    const codes = codesOf(database);
    const contents = new Contents(Buffer.byteLength(history));
    contents.add({
      ...accountProofs(register, statement),
      [names.verifier]: verifier,
      [names.codes]: codes
        .slice(0, ARCHIVE_LIMITS.certificates)
        .map((code) => `${code}\n`)
        .join(''),
    });
    const { name: marketplace, practice } = statement.operator;
    const heading = { language, marketplace, practice, method: closings.method };
    for (const [painting, closing] of closings.statements) {
      contents.add(formerProofs(register, statement, painting));
      if (!closing) contents.leftOut += 1;
      else
        contents.offer(names.closing(closing.reference_id), await renderClosingStatement(closing, heading));
    }
    const documents = statement.holdings.flatMap((holding) => {
      const [held, folder] = [works[holding.painting], names.work(holding.symbol)];
      const { texts, logged } = workProofs(register, statement, holding, held);
      contents.add(texts);
      contents.offer(`${folder}/dossier.txt`, held?.dossier && dossierText(holding, held.dossier));
      return (held?.documents ?? []).map(({ kind, digest, extension, content }) => ({
        name:
          logged.get(digest) ??
          `${folder}/${kind
            .toLowerCase()
            .replaceAll(/[^a-z]/g, '_')
            .slice(0, 40)}-${digest.slice(0, 12)}${extension}`,
        isLogged: logged.has(digest),
        content,
      }));
    });
    for (const { name, content } of documents.filter(({ isLogged }) => isLogged))
      contents.offer(name, content);
    await offerCertificates(contents, database, codes, language);
    for (const { name, content } of documents.filter(({ isLogged }) => !isLogged))
      contents.offer(name, content);
    const proved = openProofs(new Reader(contents.files));
    for (const each of needsFonts(proved) ? languages : [])
      contents.add({ [names.statementPdf(each)]: await typesetStatement(proved, each) });
    const upToDate = lastSeq(database) === statement.rows && addsUpTo(history, statement);
    return { archive: assemble(contents.files, history, proved), leftOut: contents.leftOut, upToDate };
  } finally {
    database.close();
  }
}
