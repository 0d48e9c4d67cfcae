import type { Profile } from '#shared/contract/accounts.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { lastMidnight } from '#shared/start-of-day.ts';
import { attempt, Serial } from '../background.ts';
import type { BooksFile } from '../books/database.ts';
import { Mirror } from '../books/mirror.ts';
import { MirrorSync } from '../books/sync.ts';
import { readCard, saveCard, type Card } from '../copies/card.ts';
import { MIRROR_NAME } from '../copies/folders.ts';
import { followSetAside } from '../copies/shelf.ts';
import type { Media } from '../marketplace/media.ts';
import type { MemberState } from '../state.ts';
import { texts } from '../texts.ts';
import type { Vault } from '../vault/vault.ts';
import type { Session } from './session.ts';
import type { SyncQueue } from './sync-queue.ts';

export interface MemberMirrorOptions {
  readonly session: Session;
  /** This member's own, on this marketplace. */
  readonly vault: Vault;
  readonly state: MemberState;
  readonly media: Media;
  readonly workerFile: (name: string) => string;
}

/** The signed-in member's mirror, and the card beside it that lets it be opened as a local copy. */
export class MemberMirror {
  readonly mirror: Mirror;
  readonly #options: MemberMirrorOptions;
  readonly #syncs: SyncQueue;
  readonly #file: string;
  readonly #mirrorSync: MirrorSync;
  readonly #cardWrites = new Serial();
  #closed = false;

  constructor(options: MemberMirrorOptions, syncs: SyncQueue) {
    const { session, vault, state, media, workerFile } = options;
    this.#options = options;
    this.#syncs = syncs;
    this.#file = vault.pathOf(MIRROR_NAME);
    const mirror = (this.mirror = new Mirror({
      file: this.#file,
      key: vault.mirrorKey,
      workerFile,
      crashed: () => state.warnOnce(texts.booksRestarted),
      setAside: (explanation) => {
        state.warn(explanation);
        void this.#updateCard();
        syncs.show({ lastAt: null });
        syncs.syncSoon();
      },
    }));
    this.#mirrorSync = new MirrorSync({
      mirror,
      session,
      media,
      vault,
      progress: (progress) => syncs.show({ progress }),
      midnight: () => lastMidnight(Date.now() + state.own.clockOffsetMs, state.own.preferences.timeZone),
      warn: (text) => state.warnOnce(text),
    });
    const status = mirror.recovering(() => mirror.query('status'));
    void attempt(
      'Opening the books',
      status.then(({ syncedAt }) => syncs.show({ lastAt: syncedAt })),
    );
  }

  /** A mirror that has never been filled waits for a sync, rather than pass for an empty account. */
  read<Value>(work: (mirror: Mirror) => Promise<Value>): Promise<Value> {
    return this.mirror.recovering(async () => {
      if ((await this.mirror.query('status')).syncedAt === null) await this.#syncs.sync();
      return work(this.mirror);
    });
  }

  /** Runs `work` between two syncs, when the mirror's file and its card agree. */
  async withFiles<Value>(work: (books: BooksFile, card: Card) => Promise<Value>): Promise<Value> {
    await this.read(() => Promise.resolve());
    return this.#syncs.between(async () => {
      const card = await readCard(this.#options.vault, this.#file);
      if (!card) throw new Refusal('books_not_synced');
      return work(this.mirror.location, card);
    });
  }

  /** Fetches what the mirror lacks, and tells the window what changed. */
  async catchUp(member: Profile): Promise<void> {
    const { changed, syncedAt } = await this.#mirrorSync.run();
    await this.#updateCard({ member, syncedAt });
    this.#syncs.show({ lastAt: syncedAt });
    if (changed && !this.#closed) this.#options.state.emit('books', changed);
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.mirror.close();
    await this.#cardWrites.run(() => Promise.resolve());
  }

  /** Leaves the card with a mirror that was set aside; after a sync, writes the new one. Never rejects. */
  #updateCard(synced?: Pick<Card, 'member' | 'syncedAt'>): Promise<void> {
    const { origin, marketplace } = this.#options.state.own;
    const card = !this.#closed && synced && marketplace && { origin, marketplace, ...synced };
    const write = async (): Promise<void> => {
      await followSetAside(this.#options.vault.folder);
      if (card) await saveCard(this.#options.vault, this.#file, card);
    };
    return attempt('Describing the copy', this.#cardWrites.run(write));
  }
}
