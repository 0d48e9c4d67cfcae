import * as openid from 'openid-client';
import { z } from 'zod';
import { TENANT_MARK, type SocialClient } from '#shared/contract/social.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { isLoopback } from '#shared/rules/addresses.ts';
import type { Language } from '#shared/text.ts';
import { log } from '../log.ts';
import { fetchFrom, type Endpoint } from '../marketplace/http.ts';
import { listenForAnswer } from './listener.ts';
import { untilAborted, type TokenSource } from './token-source.ts';

const withIdToken = z.looseObject({ id_token: z.string() });

export interface BrowserOptions {
  readonly client: SocialClient;
  /** The way to the provider's token endpoint. */
  readonly endpoint: Endpoint;
  readonly language: Language;
  /** Only a marketplace on this computer may name a provider on this computer. */
  readonly allowLoopback: boolean;
  readonly openExternal: (url: string) => Promise<void>;
}

function configure({ client, allowLoopback }: BrowserOptions): openid.Configuration {
  const { provider, client_id, client_secret } = client;
  const local = [provider.authorization_endpoint, provider.token_endpoint].some(isLoopback);
  if (local && !allowLoopback) throw new Refusal('bad_answer');
  const authentication = client_secret === undefined ? openid.None() : openid.ClientSecretPost(client_secret);
  const configuration = new openid.Configuration(provider, client_id, undefined, authentication);
  // oxlint-disable-next-line no-deprecated -- The library marks it so only to make it stand out.
  if (local) openid.allowInsecureRequests(configuration);
  return configuration;
}

/**
 * Trades the code for the ID token, which is taken out of the answer unread. The marketplace is its judge: it has the
 * right time and knows each provider's forms of issuer, whereas the library would refuse some of those.
 */
async function redeem(
  configuration: openid.Configuration,
  endpoint: Endpoint,
  answer: URL,
  checks: openid.AuthorizationCodeGrantChecks,
  signal: AbortSignal,
): Promise<string> {
  let idToken = '';
  configuration[openid.customFetch] = async (url, request) => {
    const response = await fetchFrom(endpoint, url, {
      ...request,
      signal: AbortSignal.any([signal, request.signal ?? signal]),
    });
    if (!response.ok) return response;
    const { id_token, ...rest } = withIdToken.parse(await response.json());
    idToken = id_token;
    return Response.json(rest);
  };
  const { issuer } = configuration.serverMetadata();
  // A template matches no tenant's own name.
  if (issuer.includes(TENANT_MARK)) answer.searchParams.set('iss', issuer);
  try {
    await openid.authorizationCodeGrant(configuration, answer, checks);
    return idToken;
  } catch (error) {
    // The error itself may hold tokens, so only its words are logged.
    const said = error instanceof openid.ResponseBodyError ? error.error : answer.searchParams.get('error');
    log.warn(`The provider gave no ID token: ${JSON.stringify(said ?? String(error))}`);
    throw new Refusal('social_failed');
  }
}

/** The authorization code flow of RFC 8252: the system's browser, PKCE and a redirect to loopback. */
export function browserSource(options: BrowserOptions): TokenSource {
  return async (nonce, signal) => {
    const configuration = configure(options);
    const checks = { expectedState: openid.randomState(), pkceCodeVerifier: openid.randomPKCECodeVerifier() };
    const listener = await listenForAnswer(checks.expectedState, options.language);
    let answer: URL;
    try {
      const page = openid.buildAuthorizationUrl(configuration, {
        redirect_uri: listener.redirectUri,
        scope: 'openid email profile',
        state: checks.expectedState,
        nonce,
        code_challenge: await openid.calculatePKCECodeChallenge(checks.pkceCodeVerifier),
        code_challenge_method: 'S256',
        // Or whoever last used the browser would be signed in without a question.
        prompt: 'select_account',
        ui_locales: options.language,
      });
      signal.throwIfAborted();
      // On some desktops, opening ends only when the browser does.
      const opened = options
        .openExternal(page.href)
        .catch(() => Promise.reject(new Refusal('social_no_browser')));
      answer = await Promise.race([
        listener.answer,
        opened.then(() => listener.answer),
        untilAborted(signal),
      ]);
    } finally {
      listener.close();
    }
    if (answer.searchParams.get('error') === 'access_denied') return undefined;
    return redeem(configuration, options.endpoint, answer, checks, signal);
  };
}
