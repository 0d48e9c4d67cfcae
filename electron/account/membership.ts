import type { Profile } from '#shared/contract/accounts.ts';
import { routes, type Input, type RouteName, type RoutesWith } from '#shared/contract/routes.ts';
import { isRefusal, Refusal } from '#shared/failures/failure.ts';
import type { Preferences } from '#shared/ipc/state.ts';
import { languages, type Text } from '#shared/text.ts';
import type { NativeNotice } from '../alerts/alerts.ts';
import { attempt, Serial } from '../background.ts';
import { addressFolder, memberFolder } from '../copies/folders.ts';
import type { OpenCopy } from '../copies/open-copy.ts';
import { log } from '../log.ts';
import type { Connection } from '../marketplace/connection.ts';
import type { Reply } from '../marketplace/http.ts';
import type { Media } from '../marketplace/media.ts';
import { withPersonal, type Personal } from '../settings/personal.ts';
import type { State } from '../state.ts';
import type { Keychain } from '../storage/keychain.ts';
import { texts } from '../texts.ts';
import { Claims, type Claimed } from '../vault/claim.ts';
import { Keyring } from '../vault/keyring.ts';
import { Account } from './account.ts';
import type { Books } from './books.ts';
import { unsentLanguage } from './chosen-language.ts';
import { thisDevice } from './device.ts';
import { loadPersonal, loadProfile } from './kept-member.ts';
import { LastSeen } from './last-seen.ts';
import { Session } from './session.ts';

export type SignInRoute = RoutesWith<{ window: 'signIn' }> | 'social.signIn';

export interface MembershipOptions {
  readonly home: string;
  readonly state: State;
  readonly connection: Connection;
  readonly keychain: Keychain;
  readonly media: Media;
  readonly notify: (notice: NativeNotice) => void;
  readonly workerFile: (name: string) => string;
  prefer(change: Partial<Preferences>): void;
}

interface Arrival extends Claimed {
  readonly marketplaceId: string;
  readonly member: Profile;
  readonly personal: Personal;
  readonly refreshToken: string;
  readonly accessToken?: string;
  readonly locked?: boolean | undefined;
}

/** Whose books are on screen: signing in and out, showing a local copy, and picking up where the last run left off. */
export class Membership {
  readonly claims: Claims;
  readonly #options: MembershipOptions;
  readonly #lastSeen: LastSeen;
  readonly #turns = new Serial();
  #current: { account: Account; session: Session; entry: string } | undefined;
  #copy: OpenCopy | undefined;
  #closing: Promise<unknown> = Promise.resolve();

  constructor(options: MembershipOptions) {
    const { home, state, connection, keychain } = options;
    this.#options = options;
    this.claims = new Claims(state, keychain);
    this.#lastSeen = new LastSeen(addressFolder(home, state.own.origin));
    connection.on('online', () => this.account?.syncs.syncSoon());
    connection.on('identified', ({ id }) => {
      if (id !== state.own.marketplace?.id) this.#leave(texts.otherMarketplace);
    });
  }

  get account(): Account | undefined {
    return this.#current?.account;
  }

  /** The books on screen: an open copy, or else those of the signed-in member. */
  get books(): Books | undefined {
    return this.#copy ?? this.account;
  }

  require(): Books {
    return this.books ?? this.requireAccount();
  }

  requireAccount(): Account {
    if (this.#copy) throw new Refusal('copy_read_only');
    if (!this.account) throw new Refusal('signed_out');
    return this.account;
  }

  /** Does not wait for the marketplace. */
  async resume(): Promise<void> {
    const { state } = this.#options;
    const { marketplace, memberId } = await this.#lastSeen.load();
    state.update({ marketplace });
    if (marketplace && memberId) {
      const arrival = await this.#lastArrival(marketplace.id, memberId);
      if (arrival) this.#enter(arrival);
      else state.warn(state.own.remembered ? texts.sessionEnded : texts.keychainUnavailable);
    }
    this.#lastSeen.follow(state);
  }

  /** As the member if there is one. A public route still answers when the session ends under it. */
  async call<Name extends RouteName>(name: Name, input: Input<Name>): Promise<Reply<Name>> {
    const { account } = this;
    if (routes[name].access !== 'public') return (account ?? this.require()).call(name, input);
    try {
      if (account) return await account.call(name, input);
    } catch (error) {
      if (!isRefusal(error) || account === this.account) throw error;
    }
    return this.#options.connection.send(name, input);
  }

  signIn(
    name: SignInRoute,
    input: Input<SignInRoute>,
  ): Promise<{ data: { iev: 0 | 1 }; message: Text | null }> {
    return this.#turns.run(async () => {
      const { connection, state } = this.#options;
      const { marketplaceId: onlyTo } = await connection.probe();
      const device = await thisDevice(this.#options.home, state.own.origin);
      const { data, message } = await connection.send(name, { ...input, ...device }, { onlyTo });
      const accessToken = data.access_token;
      const { data: member } = await connection.send('account.profile', {}, { accessToken, onlyTo });

      await this.signOut({ keepKey: this.account?.member._id === member._id });
      // What a visitor was told, such as that a session has ended, is not for this member.
      state.update({ notices: [] });
      const password = 'password' in input && typeof input.password === 'string' ? input.password : undefined;
      const refreshToken = data.refresh_token;
      const claimed = await this.claims
        .claim(this.#folderOf(onlyTo, member._id), password)
        .catch(async (error: unknown) => {
          const ending = connection.send('session.signOut', { refresh_token: refreshToken }, { onlyTo });
          await attempt('Ending a sign-in that has no books', ending);
          throw error;
        });
      const personal = await loadPersonal(claimed.vault);
      await this.#save(this.#entryOf(onlyTo, member._id), refreshToken);
      this.#options.prefer({
        language: (await unsentLanguage(claimed.vault)) ?? languages.find((each) => each === member.lang),
        currency: member.curr,
      });
      this.#enter({
        ...claimed,
        marketplaceId: onlyTo,
        member,
        personal,
        refreshToken,
        accessToken,
      }).syncs.syncSoon();
      await Promise.all([claimed.vault.written(), this.#lastSeen.written()]);
      return { data: { iev: member.iev }, message };
    });
  }

  /** Calls a route that ends every sign-in, and leaves the window `afterMs` to say so. */
  async callThenSignOut<Name extends RouteName>(
    name: Name,
    input: Input<Name>,
    afterMs: number,
  ): Promise<void> {
    const current = this.#current;
    if (!current) throw new Refusal('signed_out');
    await current.session.callLast(name, input);
    setTimeout(() => {
      if (current === this.#current)
        void attempt(
          'Signing out',
          this.inTurn(() => this.signOut()),
        );
    }, afterMs).unref();
  }

  /** Runs `work` while nobody else signs in or out, and the files of whoever has left are closed. */
  inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    return this.#turns.run(() => this.#closing.then(work));
  }

  /** Puts a copy on screen, or takes it away. A sign-in goes on beneath it. To be called in turn. */
  async show(copy: OpenCopy | undefined): Promise<void> {
    const { state } = this.#options;
    const before = this.#copy;
    if (copy === before) return;
    this.#copy = copy;
    state.override(copy?.shown ?? {});
    state.emit('books', 'all');
    await before?.close();
  }

  async close(): Promise<void> {
    await Promise.all([this.account?.close(), this.#copy?.close(), this.#closing, this.#lastSeen.written()]);
  }

  /** To be called in turn. Unless `keepKey`, only the member's secret opens their books afterwards. */
  async signOut({ keepKey = false } = {}): Promise<void> {
    await this.show(undefined);
    if (this.#current) {
      const { account, session, entry } = this.#current;
      this.#leave();
      void attempt('Telling the marketplace of a sign-out', session.revoke());
      await this.#erase(entry);
      if (!keepKey) await account.keyring.release();
    }
    await Promise.all([this.#closing, this.#lastSeen.written()]);
  }

  /** Undefined unless the keychain still has both the token and the key. */
  async #lastArrival(marketplaceId: string, memberId: string): Promise<Arrival | undefined> {
    const { state, keychain } = this.#options;
    const refreshToken = await keychain.read(this.#entryOf(marketplaceId, memberId)).catch(() => {
      state.update({ remembered: false });
      return null;
    });
    if (refreshToken === null) return undefined;
    const keyring = await Keyring.of(this.#folderOf(marketplaceId, memberId), keychain);
    const vault = await keyring.openUnasked();
    if (!vault) return undefined;
    const [kept, personal] = await Promise.all([loadProfile(vault), loadPersonal(vault)]);
    return kept && { ...kept, marketplaceId, refreshToken, keyring, vault, personal };
  }

  #enter(arrival: Arrival): Account {
    const { state, connection } = this.#options;
    const { marketplaceId, member, vault, keyring, refreshToken, accessToken } = arrival;
    const entry = this.#entryOf(marketplaceId, member._id);
    const session = new Session({
      connection,
      marketplaceId,
      refreshToken,
      accessToken,
      save: (token) => this.#save(entry, token),
      // The key stays in the keychain: the password may have been reset by a member who had forgotten it.
      ended: (reason) => {
        this.#leave(reason);
        void this.#erase(entry);
      },
    });
    const account = new Account({ ...this.#options, member, session, vault, keyring });
    this.#current = { account, session, entry };
    state.update({
      member,
      secret: keyring.secret,
      lock: arrival.locked ? 'locked' : null,
      preferences: withPersonal(state.own.preferences, arrival.personal),
    });
    state.emit('books', 'all');
    return account;
  }

  #leave(reason?: Text): void {
    const { state } = this.#options;
    if (!this.#current) return;
    this.#closing = attempt('Closing the books', this.#current.account.close());
    this.#current = undefined;
    state.forgetMember();
    state.emit('books', 'all');
    if (reason) state.warn(reason);
  }

  #folderOf(id: string, _id: string): string {
    const { home, state } = this.#options;
    return memberFolder(home, { origin: state.own.origin, marketplace: { id }, member: { _id } });
  }

  #entryOf(marketplaceId: string, memberId: string): string {
    return `${this.#options.state.own.origin ?? 'practice'}/${marketplaceId}/${memberId}`;
  }

  async #save(entry: string, refreshToken: string): Promise<void> {
    const { keychain, state } = this.#options;
    try {
      await keychain.write(entry, refreshToken);
      state.update({ remembered: true });
    } catch (error) {
      if (state.own.remembered)
        log.info(`No keychain, so the sign-in ends with the program: ${String(error)}`);
      state.update({ remembered: false });
    }
  }

  async #erase(entry: string): Promise<void> {
    const { keychain, state } = this.#options;
    if (state.own.remembered) await attempt('Clearing the keychain', keychain.remove(entry));
  }
}
