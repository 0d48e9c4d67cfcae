import path from 'node:path';
import { profile, type Profile } from '#shared/contract/accounts.ts';
import type { LiveEvent } from '#shared/contract/events.ts';
import type { Route } from '#shared/contract/route.ts';
import { routes, type Input, type RouteName } from '#shared/contract/routes.ts';
import { Refusal } from '#shared/failures/failure.ts';
import type { TerminalState } from '#shared/ipc/state.ts';
import { SECOND_MS } from '#shared/time.ts';
import { Alerts, type NativeNotice } from '../alerts/alerts.ts';
import { attempt, Serial } from '../background.ts';
import { Mirror } from '../books/mirror.ts';
import { MirrorSync } from '../books/sync.ts';
import { readCard, saveCard, type Card } from '../copies/card.ts';
import { MIRROR_NAME } from '../copies/folders.ts';
import { followSetAside } from '../copies/shelf.ts';
import type { Reply } from '../marketplace/http.ts';
import type { Media } from '../marketplace/media.ts';
import { Payments } from '../payments/payments.ts';
import type { State } from '../state.ts';
import { texts } from '../texts.ts';
import { Commands } from './commands.ts';
import { Journal } from './journal.ts';
import type { Session } from './session.ts';

const SYNC_EVERY_MS = 30 * SECOND_MS;

/** Whether the marketplace will show this member their books. */
function isAdmitted(member: Profile): boolean {
  return member.iev === 1 && !member.must_change_password;
}

export interface AccountOptions {
  readonly member: Profile;
  readonly session: Session;
  /** This member's own, on this marketplace. */
  readonly folder: string;
  readonly state: State;
  readonly media: Media;
  readonly notify: (notice: NativeNotice) => void;
  workerFile(name: string): string;
}

/** All that belongs to one signed-in member. Work under way holds on to it, and so never reaches the next member. */
export class Account {
  readonly folder: string;
  readonly alerts: Alerts;
  readonly commands: Commands;
  readonly payments: Payments;
  readonly authorised: Session['authorised'];
  readonly #options: AccountOptions;
  readonly #file: string;
  readonly #mirror: Mirror;
  readonly #mirrorSync: MirrorSync;
  readonly #timer: NodeJS.Timeout;
  readonly #syncs = new Serial();
  readonly #cardWrites = new Serial();
  #waitingSync: Promise<void> | undefined;
  #member: Profile;
  #profiles = { asked: 0, shown: 0 };
  /** Prices have moved since the last sync, or it failed. */
  #outdated = false;
  #closed = false;

  constructor(options: AccountOptions) {
    const { member, session, folder, state } = options;
    this.#options = options;
    this.#member = member;
    this.folder = folder;
    this.#file = path.join(folder, MIRROR_NAME);
    this.#mirror = new Mirror({
      file: this.#file,
      workerFile: (name) => options.workerFile(name),
      crashed: () => state.warnOnce(texts.booksRestarted),
      setAside: (explanation) => {
        state.warn(explanation);
        void this.#updateCard();
        this.#showSync({ lastAt: null });
        this.syncSoon();
      },
    });
    this.#mirrorSync = new MirrorSync({
      mirror: this.#mirror,
      session,
      media: options.media,
      progress: (progress) => this.#showSync({ progress }),
      warn: (text) => state.warn(text),
    });
    const journal = new Journal(path.join(folder, 'commands'));
    this.commands = new Commands({ session, journal, state, sync: () => this.sync() });
    this.payments = new Payments({ folder: path.join(folder, 'payments'), session, state });
    this.alerts = new Alerts({
      file: path.join(folder, 'alerts.json'),
      session,
      state,
      notify: options.notify,
    });
    this.authorised = (work) => session.authorised(work);
    this.#timer = setInterval(() => {
      if (this.#outdated || !this.admitted || state.now.live !== 'fresh') this.syncSoon();
    }, SYNC_EVERY_MS);
    void attempt(
      'Opening the books',
      this.#mirror
        .recovering(() => this.#mirror.query('status'))
        .then(({ syncedAt }) => this.#showSync({ lastAt: syncedAt })),
    );
  }

  get member(): Profile {
    return this.#member;
  }

  get admitted(): boolean {
    return isAdmitted(this.#member);
  }

  /** The member's own events are mirrored at once; the prices that value their parts, at the next round. */
  hear(batch: readonly LiveEvent[]): void {
    if (batch.some(({ type }) => type === 'trade' || type === 'ticker')) this.#outdated = true;
    if (batch.some(({ type }) => type === 'activity' || type === 'orders' || type === 'reset'))
      this.syncSoon();
  }

  async call<Name extends RouteName>(name: Name, input: Input<Name>): Promise<Reply<Name>> {
    const route: Route = routes[name];
    const order = ++this.#profiles.asked;
    const reply = await this.#options.session.call(name, input);
    // A slow answer must not replace the profile that a later request brought.
    if (route.data === profile && order > this.#profiles.shown) {
      this.#profiles.shown = order;
      this.#showMember(reply.data as Profile);
    }
    return reply;
  }

  /** Reads the books. A mirror that has never been filled waits for a sync, rather than pass for an empty account. */
  read<Value>(work: (mirror: Mirror) => Promise<Value>): Promise<Value> {
    return this.#mirror.recovering(async () => {
      if ((await this.#mirror.query('status')).syncedAt === null) await this.sync();
      return work(this.#mirror);
    });
  }

  /** Runs `work` between two syncs, when the mirror's file and its card agree. */
  async still<Value>(work: (file: string, card: Card) => Promise<Value>): Promise<Value> {
    await this.read(() => Promise.resolve());
    return this.#syncs.run(async () => {
      const card = await readCard(this.#file);
      if (!card) throw new Refusal('books_not_synced');
      return work(this.#file, card);
    });
  }

  /** Ends when all that happened before the call is mirrored. Callers that arrive during a sync share the next. */
  sync(): Promise<void> {
    return (this.#waitingSync ??= this.#syncs.run(async () => {
      this.#waitingSync = undefined;
      this.#showSync({ running: true });
      this.#outdated = false;
      try {
        await this.#syncOnce();
      } catch (error) {
        this.#outdated = true;
        throw error;
      } finally {
        this.#showSync({ running: false });
      }
    }));
  }

  syncSoon(): void {
    if (this.#options.state.now.connection.status === 'online') void attempt('Syncing', this.sync());
  }

  /** The page has gone with its flows, so what they had under way is settled here, and the member told. */
  takeOverFromPage(): void {
    const hadPayments = this.payments.leaveAll();
    void attempt(
      'Taking over commands',
      this.commands.leaveAll().then((hadCommands) => (hadCommands || hadPayments ? this.sync() : undefined)),
    );
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearInterval(this.#timer);
    this.#options.session.close();
    await Promise.all([this.alerts.close(), this.#mirror.close()]);
    await this.#cardWrites.run(() => Promise.resolve());
  }

  async #syncOnce(): Promise<void> {
    const { state } = this.#options;
    await attempt('Settling earlier commands', this.commands.settleLeftovers());
    await attempt('Following payments', this.payments.followUp());
    await this.call('account.profile', {});
    if (!isAdmitted(this.#member)) return;
    const { changed, syncedAt } = await this.#mirrorSync.run();
    await this.#updateCard(syncedAt);
    this.#showSync({ lastAt: syncedAt });
    if (changed && !this.#closed) state.emit('books', changed);
    await attempt('Raising alerts', this.alerts.catchUp(this.#mirror));
  }

  /** Leaves the card with a mirror that was set aside; after a sync, writes the new one. Never rejects. */
  #updateCard(syncedAt?: number): Promise<void> {
    const { origin, marketplace } = this.#options.state.own;
    const synced = !this.#closed && syncedAt !== undefined && marketplace !== null;
    const write = async (): Promise<void> => {
      await followSetAside(this.folder);
      if (synced) await saveCard(this.#file, { origin, marketplace, member: this.#member, syncedAt });
    };
    return attempt('Describing the copy', this.#cardWrites.run(write));
  }

  #showMember(member: Profile): void {
    const newlyAdmitted = isAdmitted(member) && !isAdmitted(this.#member);
    this.#member = member;
    if (!this.#closed) this.#options.state.update({ member });
    if (newlyAdmitted) this.syncSoon();
  }

  #showSync(change: Partial<TerminalState['sync']>): void {
    const { state } = this.#options;
    if (!this.#closed) state.update({ sync: { ...state.own.sync, ...change } });
  }
}
