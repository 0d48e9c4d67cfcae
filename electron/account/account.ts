import path from 'node:path';
import type { Profile } from '#shared/contract/accounts.ts';
import { Alerts, type NativeNotice } from '../alerts/alerts.ts';
import { attempt } from '../background.ts';
import { Payments } from '../payments/payments.ts';
import { Commands } from './commands.ts';
import { Journal } from './journal.ts';
import { MemberMirror, type MemberMirrorOptions } from './member-mirror.ts';
import { MemberProfile } from './member-profile.ts';
import type { Session } from './session.ts';
import { SyncQueue } from './sync-queue.ts';

export interface AccountOptions extends MemberMirrorOptions {
  readonly member: Profile;
  readonly notify: (notice: NativeNotice) => void;
}

/** All that belongs to one signed-in member. Work under way holds on to it, and so never reaches the next member. */
export class Account {
  readonly folder: string;
  readonly alerts: Alerts;
  readonly commands: Commands;
  readonly payments: Payments;
  readonly syncs: SyncQueue;
  readonly #session: Session;
  readonly #profile: MemberProfile;
  readonly #books: MemberMirror;
  #closed = false;

  readonly authorised: Session['authorised'] = (work) => this.#session.authorised(work);
  readonly call: MemberProfile['call'] = (name, input) => this.#profile.call(name, input);
  readonly read: MemberMirror['read'] = (work) => this.#books.read(work);
  readonly withFiles: MemberMirror['withFiles'] = (work) => this.#books.withFiles(work);
  readonly sync: SyncQueue['sync'] = () => this.syncs.sync();

  constructor(options: AccountOptions) {
    const { member, session, folder, state, notify } = options;
    this.folder = folder;
    this.#session = session;
    this.syncs = new SyncQueue(
      state,
      () => this.#syncOnce(),
      () => !this.admitted || state.now.live !== 'fresh',
    );
    this.#profile = new MemberProfile(member, session, (wasAdmitted) => {
      if (!this.#closed) state.update({ member: this.member });
      if (this.admitted && !wasAdmitted) this.syncs.syncSoon();
    });
    this.#books = new MemberMirror(options, this.syncs);
    this.commands = new Commands({
      session,
      journal: new Journal(path.join(folder, 'commands')),
      state,
      sync: this.sync,
      readWallet: () => this.call('account.profile', {}),
    });
    this.payments = new Payments({ folder: path.join(folder, 'payments'), session, state });
    this.alerts = new Alerts({ file: path.join(folder, 'alerts.json'), session, state, notify });
  }

  get member(): Profile {
    return this.#profile.member;
  }

  get admitted(): boolean {
    return this.#profile.admitted;
  }

  /** The page has gone with its flows, so what they had under way is followed from here, and the member told. */
  takeOverFromPage(): void {
    const hadPayments = this.payments.leaveAll();
    void attempt(
      'Taking over commands',
      this.commands.leaveAll().then((hadCommands) => (hadCommands || hadPayments ? this.sync() : undefined)),
    );
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.syncs.close();
    this.#session.close();
    await Promise.all([this.alerts.close(), this.#books.close()]);
  }

  async #syncOnce(): Promise<void> {
    await attempt('Recovering earlier commands', this.commands.recoverLeftovers());
    await attempt('Following payments', this.payments.followUp());
    await this.call('account.profile', {});
    if (!this.admitted) return;
    await this.#books.catchUp(this.member);
    await attempt('Raising alerts', this.alerts.catchUp(this.#books.mirror));
  }
}
