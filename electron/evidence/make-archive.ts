import type { Database } from 'better-sqlite3';
import { readCode } from '#shared/certificates/statement.ts';
import { assemble } from '#shared/evidence/assemble.ts';
import { needsFonts } from '#shared/evidence/drawn.ts';
import { addsUpTo } from '#shared/evidence/history.ts';
import { names } from '#shared/evidence/layout.ts';
import { ARCHIVE_LIMITS, MAX_ARCHIVE_BYTES } from '#shared/evidence/limits.ts';
import { openProofs } from '#shared/evidence/proofs.ts';
import { Reader } from '#shared/evidence/reader.ts';
import { writeCsv } from '#shared/exports/csv.ts';
import type { SheetRow } from '#shared/exports/history-sheet.ts';
import { statements } from '#shared/register/statement.ts';
import { languages, type Language } from '#shared/text.ts';
import { certificateQueries } from '../books/certificates.ts';
import { openForReading, type BooksFile } from '../books/database.ts';
import { historyReader, lastSeq, type StoredRow } from '../books/rows.ts';
import { renderCertificate } from '../certificates/editions.ts';
import { dossierText } from './dossier-text.ts';
import { historySheet } from './history-sheet.ts';
import { accountProofs, workProofs, type SignedRegister } from './proof-files.ts';
import { typesetStatement } from './typeset-statement.ts';
import type { HeldWork } from './works.ts';

/** Left for the files that are drawn last, and for the packing. */
const SPARE = { bytes: 10e6, files: 10 };

export interface Sources {
  readonly books: BooksFile;
  readonly register: SignedRegister;
  /** By painting. */
  readonly works: Readonly<Record<string, HeldWork>>;
  readonly verifier: Uint8Array;
  readonly language: Language;
}

/** An archive's files. The optional ones are taken in the order offered, while there is room. */
class Contents {
  readonly files = new Map<string, Uint8Array>();
  leftOut = 0;
  #room: number;

  constructor(room: number) {
    this.#room = room;
  }

  add(files: Readonly<Record<string, string | Uint8Array>>): void {
    for (const [name, content] of Object.entries(files)) {
      const bytes = typeof content === 'string' ? Buffer.from(content) : content;
      this.files.set(name, bytes);
      this.#room -= bytes.length;
    }
  }

  /** Says whether the archive now has it. */
  offer(name: string, content: string | Uint8Array | undefined): boolean {
    if (this.files.has(name)) return true;
    const hasRoom = this.files.size + SPARE.files < ARCHIVE_LIMITS.files;
    if (content && hasRoom && content.length <= this.#room) this.add({ [name]: content });
    else this.leftOut += 1;
    return this.files.has(name);
  }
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

/** Those for which there is no room stay as their signed codes, which are all that is authoritative. */
async function offerCertificates(
  contents: Contents,
  database: Database,
  codes: readonly string[],
  language: Language,
): Promise<void> {
  for (const [index, code] of codes.entries()) {
    const { reference, picture: digest } = readCode(code);
    const picture = digest === null ? undefined : certificateQueries.picture(database, digest);
    // Drawn without its picture, it would not pass for the original.
    const drawn = digest === null || picture ? await renderCertificate(code, language, picture) : undefined;
    if (contents.offer(names.certificate(reference), drawn?.pdf) || !drawn) continue;
    contents.leftOut += codes.length - index - 1;
    break;
  }
  contents.leftOut += certificateQueries.countUncertified(database);
}

/** From one snapshot of the books. */
export async function makeArchive({
  books,
  register,
  works,
  verifier,
  language,
}: Sources): Promise<{ archive: Uint8Array; leftOut: number; upToDate: boolean }> {
  const statement = statements.open(register.statement, register.key);
  const database = openForReading(books);
  try {
    database.exec('BEGIN');
    const history = [...writeCsv(historySheet, rowsOf(database), { language, timeZone: 'UTC' })].join('');
    const codes = codesOf(database);
    const contents = new Contents(MAX_ARCHIVE_BYTES - SPARE.bytes - Buffer.byteLength(history));
    contents.add({
      ...accountProofs(register, statement),
      [names.verifier]: verifier,
      [names.codes]: codes
        .slice(0, ARCHIVE_LIMITS.certificates)
        .map((code) => `${code}\n`)
        .join(''),
    });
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
