import { z } from 'zod';
import type { Config } from '#server/platform/config.ts';
import type { Context } from '#server/platform/context.ts';
import { MINUTE_MS, SECOND_MS } from '#shared/time.ts';
import { ProviderError } from '../provider.ts';

const TIMEOUT_MS = 15 * SECOND_MS;

const grant = z.object({ access_token: z.string(), expires_in: z.number() });

const failure = z.object({
  name: z.string().optional(),
  error: z.string().optional(),
  debug_id: z.string().optional(),
  details: z.array(z.object({ issue: z.string() })).optional(),
});

/** PayPal answered with an error. `issue` is its name for the cause, such as `INSTRUMENT_DECLINED`. */
export class PayPalRefusal extends ProviderError {
  readonly status: number;
  readonly issue: string;

  constructor(what: string, status: number, body: unknown) {
    const { name, error, debug_id, details } = failure.safeParse(body).data ?? {};
    const issue = details?.[0]?.issue ?? name ?? error ?? 'no reason given';
    super(`PayPal answered ${what} with ${status}: ${issue}${debug_id ? ` (debug id ${debug_id})` : ''}`);
    this.status = status;
    this.issue = issue;
  }
}

export function isRefused(error: unknown, ...issues: readonly string[]): boolean {
  return error instanceof PayPalRefusal && issues.includes(error.issue);
}

interface Call {
  readonly method: 'GET' | 'POST';
  readonly headers: Readonly<Record<string, string>>;
  readonly body?: string;
}

async function send<T>({ env }: Config, path: string, call: Call, schema: z.ZodType<T>): Promise<T> {
  const what = `${call.method} ${path}`;
  const response = await fetch(new URL(path, env.PAYPAL_API_URL), {
    ...call,
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((cause: unknown) => {
    throw new ProviderError(`PayPal did not answer ${what}: ${String(cause)}`, { cause });
  });
  const body: unknown = await response.json().catch(() => undefined);
  if (!response.ok) throw new PayPalRefusal(what, response.status, body);
  const parsed = schema.safeParse(body);
  if (parsed.success) return parsed.data;
  throw new ProviderError(`PayPal’s answer to ${what} is unusable: ${z.prettifyError(parsed.error)}`);
}

interface Token {
  readonly value: Promise<string>;
  renewAt: number;
}

/** Only a cache: each node has its own, and calls made at the same time share one request. */
const tokens = new WeakMap<Config, Token>();

function accessToken({ config, clock }: Context): Token {
  const cached = tokens.get(config);
  if (cached && clock.now() < cached.renewAt) return cached;
  const credentials = Buffer.from(`${config.env.PAYPAL_CLIENT_ID}:${config.env.PAYPAL_CLIENT_SECRET}`);
  const headers = {
    authorization: `Basic ${credentials.toString('base64')}`,
    'content-type': 'application/x-www-form-urlencoded',
  };
  const call = { method: 'POST', headers, body: 'grant_type=client_credentials' } as const;
  const token: Token = {
    renewAt: Number.POSITIVE_INFINITY,
    value: send(config, '/v1/oauth2/token', call, grant).then(
      ({ access_token, expires_in }) => {
        token.renewAt = clock.now() + expires_in * SECOND_MS - MINUTE_MS;
        return access_token;
      },
      (error: unknown) => {
        token.renewAt = 0;
        throw error;
      },
    ),
  };
  tokens.set(config, token);
  return token;
}

/** A GET, or a POST of `json`. PayPal answers a repeated `requestId` with its first result. */
export async function callPayPal<T>(
  context: Context,
  path: string,
  schema: z.ZodType<T>,
  post?: { readonly json: string; readonly requestId?: string },
): Promise<T> {
  const attempt = (bearer: string): Promise<T> => {
    const headers = {
      authorization: `Bearer ${bearer}`,
      'content-type': 'application/json',
      prefer: 'return=representation',
      ...(post?.requestId && { 'paypal-request-id': post.requestId }),
    };
    const call: Call = post ? { method: 'POST', headers, body: post.json } : { method: 'GET', headers };
    return send(context.config, path, call, schema);
  };
  const token = accessToken(context);
  const bearer = await token.value;
  try {
    return await attempt(bearer);
  } catch (error) {
    if (!(error instanceof PayPalRefusal) || error.status !== 401) throw error;
    // A token can be revoked before it expires.
    token.renewAt = 0;
    return attempt(await accessToken(context).value);
  }
}
