import type { Input, RouteName } from '#shared/contract/routes.ts';
import type { Tokens } from '#shared/contract/sessions.ts';
import { isRefusal, Refusal } from '#shared/failures/failure.ts';
import type { Text } from '#shared/text.ts';
import { SharedWork } from '../background.ts';
import type { Connection } from '../marketplace/connection.ts';
import type { Reply } from '../marketplace/http.ts';
import { texts } from '../texts.ts';

export interface SessionOptions {
  readonly connection: Connection;
  readonly marketplaceId: string;
  readonly refreshToken: string;
  readonly accessToken?: string;
  /** Stores a new refresh token. Never rejects. */
  save(refreshToken: string): Promise<void>;
  /** The marketplace has ended the session. */
  ended(reason: Text): void;
}

/** The marketplace has judged the token. An outage or a throttle says nothing about it. */
function rejectsToken(error: unknown): error is Refusal {
  return isRefusal(error) && [400, 401, 403].includes(error.failure.status);
}

/** One sign-in. It holds the tokens, adds them to requests, and renews them. */
export class Session {
  readonly #options: SessionOptions;
  readonly #refreshes = new SharedWork<string>();
  #refreshToken: string;
  #accessToken: string | undefined;
  #closed = false;
  #endExpected = false;

  constructor(options: SessionOptions) {
    this.#options = options;
    this.#refreshToken = options.refreshToken;
    this.#accessToken = options.accessToken;
  }

  call<Name extends RouteName>(name: Name, input: Input<Name>, key?: string): Promise<Reply<Name>> {
    const { connection } = this.#options;
    return this.authorised((accessToken, onlyTo) =>
      connection.send(name, input, { accessToken, key, onlyTo }),
    );
  }

  /** Runs `work` with the access token and its marketplace's id; again with a new token, if that one is refused. */
  async authorised<Value>(work: (accessToken: string, onlyTo: string) => Promise<Value>): Promise<Value> {
    const send = (accessToken: string): Promise<Value> => work(accessToken, this.#options.marketplaceId);
    try {
      const token = await this.#tokenOtherThan(undefined);
      return await send(token).catch(async (error: unknown) => {
        if (!isRefusal(error, 'token_expired', 'token_invalid')) throw error;
        return send(await this.#tokenOtherThan(token));
      });
    } catch (error) {
      if (isRefusal(error, 'token_unknown', 'account_deactivated')) this.#end(error);
      throw error;
    }
  }

  /** For a route whose success ends this sign-in: requests that are refused meanwhile raise no alarm. */
  async callLast<Name extends RouteName>(name: Name, input: Input<Name>): Promise<void> {
    this.#endExpected = true;
    try {
      await this.call(name, input);
    } catch (error) {
      this.#endExpected = false;
      if (isRefusal(error, 'token_unknown', 'account_deactivated')) this.#end(error);
      throw error;
    }
  }

  /** Stops using the tokens. The marketplace and the keychain are left as they are. */
  close(): void {
    this.#closed = true;
  }

  /** Tells the marketplace to end this sign-in. */
  async revoke(): Promise<void> {
    const { connection, marketplaceId: onlyTo } = this.#options;
    await connection.send('session.signOut', { refresh_token: this.#refreshToken }, { onlyTo });
  }

  /** A request refused after another has already renewed its token takes the new one, with no second refresh. */
  async #tokenOtherThan(refused: string | undefined): Promise<string> {
    if (this.#closed) throw new Refusal('signed_out');
    if (this.#accessToken === refused) this.#accessToken = undefined;
    return this.#accessToken ?? this.#refreshes.run('refresh', () => this.#refresh());
  }

  async #refresh(): Promise<string> {
    const tokens = await this.#askForTokens();
    if (this.#closed) throw new Refusal('signed_out');
    this.#refreshToken = tokens.refresh_token;
    await this.#options.save(tokens.refresh_token);
    this.#accessToken = tokens.access_token;
    return tokens.access_token;
  }

  async #askForTokens(): Promise<Tokens> {
    const { connection, marketplaceId: onlyTo } = this.#options;
    // A refused access token may mean that another marketplace has taken this address.
    await connection.probe();
    try {
      return (await connection.send('session.refresh', { refresh_token: this.#refreshToken }, { onlyTo }))
        .data;
    } catch (error) {
      if (rejectsToken(error)) this.#end(error);
      throw error;
    }
  }

  #end(cause: Refusal): void {
    if (this.#closed || this.#endExpected) return;
    this.close();
    const deactivated = cause.failure.code === 'account_deactivated';
    this.#options.ended(deactivated ? texts.accountDeactivated : texts.sessionEnded);
  }
}
