import type { SocialClient } from '#shared/contract/social.ts';
import { isRefusal, Refusal } from '#shared/failures/failure.ts';
import type { OperationRequest } from '#shared/ipc/operations.ts';
import { isLoopback } from '#shared/rules/addresses.ts';
import { MINUTE_MS } from '#shared/time.ts';
import type { Handlers } from '../ipc/handlers.ts';
import { reachDirectly } from '../marketplace/venue.ts';
import type { Terminal } from '../terminal.ts';
import { simulatedSource } from './simulated-source.ts';
import type { TokenSource } from './token-source.ts';

const PATIENCE_MS = 10 * MINUTE_MS;

export function socialHandlers(terminal: Terminal, patienceMs = PATIENCE_MS): Handlers<'social'> {
  const { connection, membership, state, platform } = terminal;
  let underWay: AbortController | undefined;
  /** The provider's token, kept while the member is asked for their second factor. */
  let awaitingCode: string | undefined;

  async function throughBrowser(client: SocialClient): Promise<TokenSource> {
    // Loaded now, so that openid-client costs nothing at start-up.
    const { browserSource } = await import('./browser-source.ts');
    const { origin, preferences } = state.now;
    return browserSource({
      client,
      endpoint: await (platform.reach ?? reachDirectly)(new URL(client.provider.token_endpoint).origin),
      language: preferences.language,
      allowLoopback: isLoopback(origin ?? ''),
      openExternal: platform.openExternal,
    });
  }

  /** Undefined if the member gives up. */
  async function obtainToken(
    { provider, simulation }: OperationRequest<'social.start'>,
    cancelled: AbortSignal,
  ): Promise<string | undefined> {
    const timedOut = AbortSignal.timeout(patienceMs);
    try {
      const { client, nonce } = (await connection.send('social.begin', { token_type: provider })).data;
      const source = client
        ? await throughBrowser(client)
        : simulatedSource(connection, provider, simulation);
      const token = await source(nonce, AbortSignal.any([cancelled, timedOut]));
      return cancelled.aborted ? undefined : token;
    } catch (error) {
      if (cancelled.aborted) return undefined;
      throw timedOut.aborted ? new Refusal('social_timed_out') : error;
    }
  }

  return {
    async 'social.start'(request) {
      underWay?.abort();
      underWay = new AbortController();
      const { provider: token_type, second_factor } = request;
      if (second_factor === undefined) awaitingCode = undefined;
      const token = awaitingCode ?? (await obtainToken(request, underWay.signal));
      if (token === undefined) return { outcome: 'cancelled' };
      const { currency: curr, language: lang } = state.now.preferences;
      const { data } = await membership
        .signIn('social.signIn', { token, token_type, curr, lang, second_factor })
        .catch((error: unknown) => {
          if (isRefusal(error, 'second_factor_required')) awaitingCode = token;
          throw error;
        });
      awaitingCode = undefined;
      return { outcome: 'signedIn', iev: data.iev };
    },
    'social.cancel'() {
      underWay?.abort();
      awaitingCode = undefined;
      return null;
    },
  };
}
