import path from 'node:path';
import type { Profile } from '#shared/contract/accounts.ts';
import { routes, type Input, type RouteName } from '#shared/contract/routes.ts';
import { isRefusal, Refusal } from '#shared/failures/failure.ts';
import type { Preferences } from '#shared/ipc/state.ts';
import type { Text } from '#shared/text.ts';
import type { NativeNotice } from '../alerts/alerts.ts';
import { attempt, Serial } from '../background.ts';
import { log } from '../log.ts';
import type { Connection } from '../marketplace/connection.ts';
import type { Reply } from '../marketplace/http.ts';
import type { Media } from '../marketplace/media.ts';
import type { SignInRoute } from '../marketplace/relay.ts';
import type { State } from '../state.ts';
import { sha256 } from '../storage/files.ts';
import type { Keychain } from '../storage/keychain.ts';
import { texts } from '../texts.ts';
import { Account } from './account.ts';
import { LastSeen } from './last-seen.ts';
import { Session } from './session.ts';

export interface MembershipOptions {
  readonly home: string;
  readonly state: State;
  readonly connection: Connection;
  readonly keychain: Keychain;
  readonly media: Media;
  readonly notify: (notice: NativeNotice) => void;
  workerFile(name: string): string;
  prefer(change: Partial<Preferences>): void;
}

/** Who is signed in: signing in and out, and picking up where the last run left off. */
export class Membership {
  readonly #options: MembershipOptions;
  /** One for each address, holding one for each marketplace seen there, holding one for each member. */
  readonly #folder: string;
  readonly #lastSeen: LastSeen;
  readonly #turns = new Serial();
  #current: { account: Account; session: Session; entry: string } | undefined;
  #closing: Promise<unknown> = Promise.resolve();

  constructor(options: MembershipOptions) {
    const { home, state, connection } = options;
    const { origin } = state.now;
    this.#options = options;
    this.#folder = path.join(
      home,
      'marketplaces',
      origin === null ? 'practice' : sha256(origin).slice(0, 16),
    );
    this.#lastSeen = new LastSeen(this.#folder);
    connection.on('online', () => this.account?.syncSoon());
    connection.on('identified', ({ id }) => {
      if (id !== state.now.marketplace?.id) this.#leave(texts.otherMarketplace);
    });
  }

  get account(): Account | undefined {
    return this.#current?.account;
  }

  require(): Account {
    if (!this.account) throw new Refusal('signed_out');
    return this.account;
  }

  /** Waits neither for the marketplace nor for the keychain, which may be asking for its password. */
  async resume(): Promise<void> {
    const { state, keychain } = this.#options;
    const { marketplace, member } = await this.#lastSeen.load();
    state.update({ marketplace });
    this.#lastSeen.follow(state);
    if (!marketplace || !member) return;

    const refreshToken = keychain.read(this.#entryOf(marketplace.id, member)).catch(() => {
      state.update({ remembered: false });
      return null;
    });
    const account = this.#enter(marketplace.id, member, refreshToken);
    void refreshToken.then((token) => {
      if (token !== null || account !== this.account) return;
      this.#leave(state.now.remembered ? texts.sessionEnded : texts.keychainUnavailable);
    });
  }

  /** As the member if there is one. A public route still answers when the session ends under it. */
  async call<Name extends RouteName>(name: Name, input: Input<Name>): Promise<Reply<Name>> {
    const { account } = this;
    if (routes[name].access !== 'public') return this.require().call(name, input);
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
      const { connection } = this.#options;
      const { marketplaceId: onlyTo } = await connection.probe();
      const { data, message } = await connection.send(name, input, { onlyTo });
      const accessToken = data.access_token;
      const { data: member } = await connection.send('account.profile', {}, { accessToken, onlyTo });

      await this.#signOut();
      await this.#save(this.#entryOf(onlyTo, member), data.refresh_token);
      this.#options.prefer({ language: member.lang, currency: member.curr });
      this.#enter(onlyTo, member, Promise.resolve(data.refresh_token), accessToken).syncSoon();
      await this.#lastSeen.written();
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
      if (current === this.#current) void attempt('Signing out', this.signOut());
    }, afterMs).unref();
  }

  signOut(): Promise<void> {
    return this.#turns.run(() => this.#signOut());
  }

  async close(): Promise<void> {
    await Promise.all([this.account?.close(), this.#closing, this.#lastSeen.written()]);
  }

  async #signOut(): Promise<void> {
    if (this.#current) {
      const { session, entry } = this.#current;
      this.#leave();
      void attempt('Telling the marketplace of a sign-out', session.revoke());
      await this.#erase(entry);
    }
    await Promise.all([this.#closing, this.#lastSeen.written()]);
  }

  #enter(
    marketplaceId: string,
    member: Profile,
    refreshToken: Promise<string | null>,
    accessToken?: string,
  ): Account {
    const { state, connection } = this.#options;
    const entry = this.#entryOf(marketplaceId, member);
    const session = new Session({
      connection,
      marketplaceId,
      refreshToken,
      accessToken,
      save: (token) => this.#save(entry, token),
      ended: (reason) => {
        this.#leave(reason);
        void this.#erase(entry);
      },
    });
    const folder = path.join(
      this.#folder,
      marketplaceId,
      encodeURIComponent(member._id).replaceAll('.', '%2E'),
    );
    const account = new Account({ ...this.#options, member, session, folder });
    this.#current = { account, session, entry };
    state.update({ member });
    state.emit('books', null);
    return account;
  }

  #leave(reason?: Text): void {
    const { state } = this.#options;
    if (!this.#current) return;
    this.#closing = attempt('Closing the books', this.#current.account.close());
    this.#current = undefined;
    state.update({ member: null, sync: { running: false, lastAt: null } });
    state.emit('books', null);
    if (reason) state.warn(reason);
  }

  #entryOf(marketplaceId: string, member: Profile): string {
    return `${this.#options.state.now.origin ?? 'practice'}/${marketplaceId}/${member._id}`;
  }

  async #save(entry: string, refreshToken: string): Promise<void> {
    const { keychain, state } = this.#options;
    try {
      await keychain.write(entry, refreshToken);
      state.update({ remembered: true });
    } catch (error) {
      if (state.now.remembered)
        log.info(`No keychain, so the sign-in ends with the program: ${String(error)}`);
      state.update({ remembered: false });
    }
  }

  async #erase(entry: string): Promise<void> {
    const { keychain, state } = this.#options;
    if (state.now.remembered) await attempt('Clearing the keychain', keychain.remove(entry));
  }
}
