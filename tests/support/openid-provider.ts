import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { interactionPolicy, Provider } from 'oidc-provider';

export const TENANT = '11111111-2222-3333-4444-555555555555';
const CLIENT = 'cimaise-desktop';
const SECRET = 'not-confidential';
const keys = await generateKeyPair('RS256', { extractable: true });

/**
 * A real OpenID provider on loopback, set up like Google (a client secret) or like Microsoft (a public client, and
 * an issuer template under /common). `person` is whoever signs in next; with `denies`, they refuse their consent.
 */
export async function startProvider(like: 'google' | 'microsoft') {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const google = like === 'google';
  const issuer = google ? origin : `${origin}/${TENANT}/v2.0`;
  const policy = interactionPolicy.base();
  policy.add(new interactionPolicy.Prompt({ name: 'select_account', requestable: true }), 0);

  const control = {
    issuer,
    person: { sub: 'subject-1', email: 'Zoe@Example.test', name: 'Zoé O’Brien-Müller' } as Record<
      string,
      unknown
    >,
    denies: false,
    env: google
      ? { GOOGLE_ISSUER: issuer, GOOGLE_CLIENT_ID: CLIENT, GOOGLE_CLIENT_SECRET: SECRET }
      : { MICROSOFT_ISSUER: `${origin}/common/v2.0`, MICROSOFT_CLIENT_ID: CLIENT },
    /** An ID token such as the provider gives, with `claims` changed, or signed by another key. */
    mint: (claims, key = keys.privateKey) =>
      new SignJWT({
        iss: issuer,
        aud: CLIENT,
        exp: Math.floor(Date.now() / 1000) + 300,
        tid: TENANT,
        ...control.person,
        ...claims,
      })
        .setProtectedHeader({ alg: 'RS256', kid: 'only' })
        .sign(key),
    close: () => server.close().closeAllConnections(),
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };

  const provider = new Provider(issuer, {
    clients: [
      {
        client_id: CLIENT,
        application_type: 'native',
        redirect_uris: ['http://127.0.0.1/callback'],
        token_endpoint_auth_method: google ? 'client_secret_post' : 'none',
        ...(google && { client_secret: SECRET }),
      },
    ],
    jwks: { keys: [{ ...(await exportJWK(keys.privateKey)), kid: 'only' }] },
    pkce: { required: () => true },
    claims: { openid: ['sub', 'tid'], email: ['email', 'email_verified', 'hd'], profile: ['name'] },
    conformIdTokenClaims: false,
    features: { devInteractions: { enabled: false } },
    interactions: { policy },
    ttl: { AccessToken: 300, Grant: 300, IdToken: 300, Interaction: 300, Session: 300 },
    findAccount: (_context, accountId) => ({ accountId, claims: () => ({ tid: TENANT, ...control.person }) }),
  });

  async function interact(request, response) {
    if (control.denies) return provider.interactionFinished(request, response, { error: 'access_denied' });
    const accountId = control.person.sub;
    const grant = new provider.Grant({ accountId, clientId: CLIENT });
    grant.addOIDCScope('openid email profile');
    const consent = { grantId: await grant.save() };
    return provider.interactionFinished(request, response, {
      select_account: {},
      login: { accountId },
      consent,
    });
  }

  async function publishTemplate(response) {
    const own = (await (await fetch(`${origin}/.well-known/openid-configuration`)).json()) as object;
    response.end(JSON.stringify({ ...own, issuer: `${origin}/{tenantid}/v2.0` }));
  }

  const serve = provider.callback();
  server.on('request', (request, response) => {
    if (request.url?.startsWith('/interaction/')) void interact(request, response);
    else if (request.url?.startsWith('/common/')) void publishTemplate(response);
    else serve(request, response);
  });
  return control;
}

/** Follows the provider's redirects as a browser would, and stops short of the terminal's listener. */
export async function authorize(start: string): Promise<URL> {
  const cookies = new Map<string, string>();
  let url = new URL(start);
  while (url.pathname !== '/callback') {
    const response = await fetch(url, {
      redirect: 'manual',
      headers: { cookie: [...cookies.values()].join('; ') },
    });
    for (const cookie of response.headers.getSetCookie())
      cookies.set(cookie.replace(/=.*/, ''), cookie.replace(/;.*/, ''));
    const location = response.headers.get('location');
    if (location === null)
      throw new Error(`The provider stopped at ${url.pathname}: ${await response.text()}`);
    url = new URL(location, url);
  }
  return url;
}
