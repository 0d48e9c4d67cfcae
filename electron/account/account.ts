import { rm } from 'node:fs/promises';
import path from 'node:path';
import type { Profile } from '#shared/contract/accounts.ts';
import type { Input, RouteName } from '#shared/contract/routes.ts';
import { Alerts, type NativeNotice } from '../alerts/alerts.ts';
import { attempt } from '../background.ts';
import { ANSWERS_FOLDER, VIEWED_FOLDER } from '../copies/folders.ts';
import { HeldDossiers } from '../dossiers/held-dossiers.ts';
import { KeptAnswers } from '../marketplace/kept-answers.ts';
import { Payments } from '../payments/payments.ts';
import { Reservations } from '../payments/reservations.ts';
import { UnfinishedNotices } from '../payments/unfinished.ts';
import { memberState, type MemberState, type State } from '../state.ts';
import type { Keyring, Secret } from '../vault/keyring.ts';
import type { Vault } from '../vault/vault.ts';
import { ChosenLanguage } from './chosen-language.ts';
import { Commands } from './commands.ts';
import { Journal } from './journal.ts';
import { keepMember } from './kept-member.ts';
import { MemberMirror, type MemberMirrorOptions } from './member-mirror.ts';
import { MemberProfile } from './member-profile.ts';
import type { Session } from './session.ts';
import { SyncQueue } from './sync-queue.ts';

export interface AccountOptions extends MemberMirrorOptions {
  readonly home: string;
  readonly state: State;
  readonly keyring: Keyring;
  readonly member: Profile;
  readonly notify: (notice: NativeNotice) => void;
}

export function sameAddress(typed: string, address: string): boolean {
  return typed.trim().toLowerCase() === address.toLowerCase();
}

/** All that belongs to one signed-in member. Work under way holds on to it, and so never reaches the next member. */
export class Account {
  readonly vault: Vault;
  readonly keyring: Keyring;
  readonly answers: KeptAnswers;
  readonly alerts: Alerts;
  readonly commands: Commands;
  readonly reservations: Reservations;
  readonly payments: Payments;
  readonly language: ChosenLanguage;
  readonly syncs: SyncQueue;
  readonly dossiers: HeldDossiers;
  readonly #viewed: string;
  readonly #session: Session;
  readonly #profile: MemberProfile;
  readonly #books: MemberMirror;
  readonly #left = new AbortController();
  readonly #state: MemberState;

  readonly authorised: Session['authorised'] = (work) => this.#session.authorised(work);
  readonly call: MemberProfile['call'] = (name, input) => this.#profile.call(name, input);
  readonly read: MemberMirror['read'] = (work) => this.#books.read(work);
  readonly withFiles: MemberMirror['withFiles'] = (work) => this.#books.withFiles(work);
  readonly sync: SyncQueue['sync'] = () => this.syncs.sync();

  constructor(options: AccountOptions) {
    const { member, session, vault, keyring, notify } = options;
    const state = (this.#state = memberState(options.state, this.#left.signal));
    this.#left.signal.addEventListener('abort', keepMember(options.state, vault));
    this.vault = vault;
    this.keyring = keyring;
    this.answers = new KeptAnswers(vault.pathOf(ANSWERS_FOLDER), vault);
    this.dossiers = new HeldDossiers({ ...options, state, answers: this.answers });
    this.#viewed = path.join(options.home, VIEWED_FOLDER);
    this.#session = session;
    this.syncs = new SyncQueue(
      state,
      () => this.#syncOnce(),
      () => !this.admitted || state.now.live !== 'fresh',
    );
    this.#profile = new MemberProfile(member, session, (wasAdmitted) => {
      state.update({ member: this.member });
      if (this.admitted && !wasAdmitted) this.syncs.syncSoon();
    });
    this.#books = new MemberMirror({ ...options, state }, this.syncs);
    this.commands = new Commands({
      session,
      journal: new Journal(vault),
      state,
      sync: this.sync,
      readWallet: () => this.call('account.profile', {}),
    });
    const following = { vault, session, state, unfinished: new UnfinishedNotices(state) };
    this.reservations = new Reservations(following);
    this.payments = new Payments(following, this.reservations);
    this.language = new ChosenLanguage(vault, (lang) => this.call('account.setLanguage', { lang }));
    this.alerts = new Alerts({ vault, session, state, notify });
  }

  get member(): Profile {
    return this.#profile.member;
  }

  get admitted(): boolean {
    return this.#profile.admitted;
  }

  /** From now on, `secret` opens the books and the lock. */
  async protect(secret: Secret): Promise<void> {
    await this.keyring.hold(this.vault, secret);
    this.#state.update({ secret: secret.kind });
  }

  /** After a call that succeeded: if it gave this member a new password, that now opens the books. Never rejects. */
  async followPassword(name: RouteName, input: Input<RouteName>): Promise<void> {
    if (name !== 'password.change' && name !== 'password.reset') return;
    const given = input as Input<'password.change' | 'password.reset'>;
    if ('email' in given && !sameAddress(given.email, this.member.email)) return;
    await attempt('Following a new password', this.protect({ kind: 'password', text: given.new_password }));
  }

  /** That page, or every page, has gone with its flows, so what they had under way is followed from here, and the member told. */
  takeOverFromPage(page?: number): void {
    const hadPurchases = [this.reservations.leaveAll(page), this.payments.leaveAll(page)].includes(true);
    void attempt(
      'Taking over commands',
      this.commands
        .leaveAll(page)
        .then((hadCommands) => (hadCommands || hadPurchases ? this.sync() : undefined)),
    );
  }

  async close(): Promise<void> {
    this.#left.abort();
    this.syncs.close();
    this.#session.close();
    const viewed = attempt('Removing viewed documents', rm(this.#viewed, { recursive: true, force: true }));
    await Promise.all([this.alerts.close(), this.#books.close(), viewed]).finally(() => this.vault.close());
  }

  async #syncOnce(): Promise<void> {
    await attempt('Recovering earlier commands', this.commands.recoverLeftovers());
    await attempt('Following reservations', this.reservations.followUp());
    await attempt('Following payments', this.payments.followUp());
    await attempt('Saving the language', this.language.send());
    await this.call('account.profile', {});
    if (!this.admitted) return;
    await this.#books.catchUp(this.member);
    await attempt('Raising alerts', this.alerts.catchUp(this.#books.mirror));
    void attempt('Keeping dossiers', this.dossiers.catchUp());
  }
}
