import type { PaintingRecord } from '#server/market/catalogue/paintings.ts';
import { pathOf, type FileContent } from '#server/platform/files/files.ts';
import type { Place } from '#server/platform/spreadsheets/problem.ts';
import type { Artist, Change, PaintingChange } from './changes.ts';
import type { ImportReport } from './report.ts';
import type { Terms } from './terms.ts';

/** A painting as it will be once the import is applied. */
export type PlannedPainting = Terms &
  Pick<PaintingRecord, 'id' | 'number' | 'import_key' | 'artist_id' | 'title_en' | 'title_fr'>;

/** What an import will write, gathered without writing anything. */
export class Plan {
  readonly report: ImportReport;
  /** Those that are added or corrected, by id. */
  readonly artists = new Map<string, Artist>();
  readonly paintings = new Map<string, PaintingChange>();
  /** What is applied after the artists and the paintings. */
  readonly rest: Change[] = [];
  /** By path. */
  readonly files = new Map<string, FileContent>();
  /** The paintings whose terms are to change, by id. */
  readonly newTerms = new Map<string, { place: Place; terms: Terms }>();

  constructor(report: ImportReport) {
    this.report = report;
  }

  /** Returns the path that the file will have. */
  addFile(file: FileContent): string {
    const path = pathOf(file);
    this.files.set(path, file);
    return path;
  }

  changeOf(id: string): PaintingChange {
    const change = this.paintings.get(id) ?? { kind: 'painting', id };
    this.paintings.set(id, change);
    return change;
  }

  /** Each comes after those that it refers to. */
  changes(): Change[] {
    const artists = Array.from(this.artists.values(), (artist): Change => ({ kind: 'artist', artist }));
    return [...artists, ...this.paintings.values(), ...this.rest];
  }
}
