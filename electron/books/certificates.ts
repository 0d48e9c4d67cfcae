import type { Database } from 'better-sqlite3';
import { MAX_CERTIFICATES_ASKED } from '#shared/books/terms.ts';
import { hasEnded } from '#shared/parts.ts';
import { paintingLabels } from './rows.ts';

const UNCERTIFIED = `activity WHERE seq > (SELECT certified_seq FROM feed) AND lots = 'acquire'`;

/** The writer's statements on certificates. A picture is named by its SHA-256, and shared by a painting's. */
export const certificateQueries = {
  /** The next acquisitions whose certificates have not been asked for. */
  uncertified(database: Database): { seq: number; reference_id: string }[] {
    return database
      .prepare<[number], { seq: number; reference_id: string }>(
        `SELECT seq, reference_id FROM ${UNCERTIFIED} ORDER BY seq LIMIT ?`,
      )
      .all(MAX_CERTIFICATES_ASKED);
  },

  countUncertified(database: Database): number {
    return database.prepare<[], number>(`SELECT count(*) FROM ${UNCERTIFIED}`).pluck().get() ?? 0;
  },

  /** `asked` is what `uncertified` gave. A file that has been replaced since keeps its own place. */
  saveCertificates(
    database: Database,
    asked: readonly { readonly seq: number }[],
    certificates: readonly { readonly reference_id: string; readonly code: string }[],
  ): void {
    if (certificateQueries.uncertified(database)[0]?.seq !== asked[0]?.seq) return;
    for (const { reference_id, code } of certificates)
      certificateQueries.saveCertificate(database, reference_id, code);
    database.prepare('UPDATE feed SET certified_seq = ?').run(asked.at(-1)?.seq ?? 0);
  },

  saveCertificate(database: Database, reference: string, code: string): void {
    database.prepare('REPLACE INTO certificates (reference_id, code) VALUES (?, ?)').run(reference, code);
  },

  certificate(database: Database, reference: string): string | undefined {
    return database
      .prepare<[string], string>('SELECT code FROM certificates WHERE reference_id = ?')
      .pluck()
      .get(reference);
  },

  /** Whether the painting of that acquisition has since been sold, lost or refunded. */
  isRetired(database: Database, reference: string): boolean {
    const painting = database
      .prepare<[string], string>(
        `SELECT painting_id FROM activity WHERE reference_id = ? AND lots = 'acquire'`,
      )
      .pluck()
      .get(reference);
    return painting !== undefined && paintingLabels(database, painting).some(hasEnded);
  },

  hasPicture(database: Database, digest: string): boolean {
    return database.prepare('SELECT 1 FROM certificate_pictures WHERE digest = ?').get(digest) !== undefined;
  },

  picture(database: Database, digest: string): Uint8Array | undefined {
    return database
      .prepare<[string], Buffer>('SELECT content FROM certificate_pictures WHERE digest = ?')
      .pluck()
      .get(digest);
  },

  savePicture(database: Database, digest: string, content: Uint8Array): void {
    database
      .prepare('REPLACE INTO certificate_pictures (digest, content) VALUES (?, ?)')
      .run(digest, content);
  },
};
