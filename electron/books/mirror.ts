import { Refusal } from '#shared/failures/failure.ts';
import { fill, type Text } from '#shared/text.ts';
import { Crashes } from '../crashes.ts';
import { log } from '../log.ts';
import { errorCode, setAside } from '../storage/files.ts';
import { texts } from '../texts.ts';
import type { BooksFile } from './database.ts';
import type { queries } from './queries.ts';
import { Readers } from './readers.ts';
import type { reports } from './reports.ts';
import type { Served } from './serve-database.ts';
import { WorkerCalls, WorkerCrashed } from './worker-calls.ts';

type Queries = Served<typeof queries>;
type Reports = Served<typeof reports>;

const SLOW_QUERY_MS = 250;

export interface MirrorOptions extends BooksFile {
  workerFile(name: string): string;
  /** The file was set aside, and the mirror is empty. */
  setAside(explanation: Text): void;
  /** A worker died. The next call starts another. */
  crashed?(): void;
}

function isDamage(error: unknown): boolean {
  return /^SQLITE_(?:CORRUPT|NOTADB)/.test(errorCode(error));
}

/** One member's books on this computer: a SQLite file that only workers open. */
export class Mirror {
  /** For a worker that opens the books itself. */
  readonly location: BooksFile;
  readonly #options: MirrorOptions;
  readonly #writer: WorkerCalls<Queries>;
  readonly #readers: Readers;
  /** Calls wait for it, so that no worker opens a file that is being moved. */
  #moving: Promise<void> = Promise.resolve();
  readonly #crashes = new Crashes();
  #generation = 0;
  #closed = false;

  readonly #crashed = (cause: unknown): void => {
    log.error('A worker of the mirror stopped', cause);
    this.#crashes.record();
    this.#options.crashed?.();
  };

  constructor(options: MirrorOptions) {
    this.#options = options;
    this.location = { file: options.file, key: options.key };
    this.#writer = new WorkerCalls(options.workerFile('mirror-writer'), this.location, this.#crashed);
    this.#readers = new Readers(
      () => new WorkerCalls(options.workerFile('mirror-reader'), this.location, this.#crashed),
    );
  }

  query<Name extends keyof typeof queries>(
    name: Name,
    ...args: Parameters<Queries[Name]>
  ): Promise<ReturnType<Queries[Name]>> {
    return this.#guard(name, () => this.#writer.call(name, ...args));
  }

  report<Name extends keyof typeof reports>(
    name: Name,
    ...args: Parameters<Reports[Name]>
  ): Promise<ReturnType<Reports[Name]>> {
    return this.#readers.use((reader) => this.#guard(name, () => reader.call(name, ...args)));
  }

  /** Runs `work` again if a worker dies under it; on a new file, if it finds this one damaged. */
  recovering<Value>(work: () => Promise<Value>): Promise<Value> {
    return work().catch((error: unknown) => {
      if (error instanceof WorkerCrashed) return this.recovering(work);
      if (!isDamage(error)) throw error;
      return work();
    });
  }

  /** Keeps the file under another name and starts an empty one. `why` names the kept file as `{file}`. */
  startOver(why: Text): Promise<void> {
    this.#generation += 1;
    const moved = this.#stopWorkers().then(() => {
      this.#options.setAside(fill(why, { file: setAside(this.#options.file) }));
    });
    this.#moving = moved.catch(() => undefined);
    return moved;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#moving;
    await this.#stopWorkers();
  }

  async #guard<Value>(name: string, call: () => Promise<Value>): Promise<Value> {
    const generation = this.#generation;
    await this.#moving;
    if (generation !== this.#generation) return this.#guard(name, call);
    if (this.#closed) throw new Refusal('signed_out');
    if (this.#crashes.looping) throw new Refusal('books_stopped');
    const started = performance.now();
    try {
      return await call();
    } catch (error) {
      // Several calls may meet the same damage; only the first moves the file.
      if (isDamage(error) && generation === this.#generation) {
        log.info(`The mirror is damaged: ${errorCode(error)}`);
        await this.startOver(texts.booksDamaged);
      }
      throw error;
    } finally {
      const elapsed = Math.round(performance.now() - started);
      if (elapsed > SLOW_QUERY_MS) log.info(`The mirror took ${elapsed} ms over ${name}`);
    }
  }

  /** The writer goes last, since only it can fold the journal into the file. */
  async #stopWorkers(): Promise<void> {
    await this.#readers.stop();
    await this.#writer.stop();
  }
}
