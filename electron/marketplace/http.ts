import { z } from 'zod';
import { tolerant } from '#shared/contract/growth.ts';
import type { Route } from '#shared/contract/route.ts';
import { routes, type Data, type Input, type RouteName } from '#shared/contract/routes.ts';
import { wireFailure, wireText } from '#shared/contract/wire.ts';
import { Refusal } from '#shared/failures/failure.ts';
import type { Language, Text } from '#shared/text.ts';
import { SECOND_MS } from '#shared/time.ts';
import { log } from '../log.ts';
import { errorCode, parseJson } from '../storage/files.ts';
import { earlierFeed } from './earlier-feed.ts';

const TIMEOUT_MS = 20 * SECOND_MS;
const UPLOAD_TIMEOUT_MS = 180 * SECOND_MS;
const NEVER_CONNECTED = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'UND_ERR_CONNECT_TIMEOUT'];
const GATEWAY_STATUSES = [502, 503, 504];

const success = z.object({ data: z.unknown(), message: wireText.optional() });

export type Dispatcher = NonNullable<RequestInit['dispatcher']>;

export interface Endpoint {
  readonly origin: string;
  readonly headers?: Readonly<Record<string, string>>;
  /** The way through a proxy. */
  readonly dispatcher?: Dispatcher;
}

/** Every request of the terminal leaves by this, but for its updates. */
export function fetchFrom({ dispatcher }: Endpoint, url: string, init: RequestInit): Promise<Response> {
  return fetch(url, { ...init, ...(dispatcher && { dispatcher }) });
}

export interface RequestOptions {
  readonly language: Language;
  readonly accessToken?: string;
  readonly key?: string;
  readonly timeoutMs?: number;
}

export interface Reply<Name extends RouteName> {
  readonly data: Data<Name>;
  readonly message: Text | null;
  /** How many items of its lists could not be read. */
  readonly leftOut?: number | undefined;
}

/** No answer came from the marketplace. */
export class Unreachable extends Refusal {
  /** False only when the request surely never left. */
  readonly mayHaveArrived: boolean;

  constructor(mayHaveArrived: boolean) {
    super('offline');
    this.mayHaveArrived = mayHaveArrived;
  }
}

/** One request and its whole body. Redirects are not followed: they would carry secrets to another server. */
export async function exchange(
  endpoint: Endpoint,
  path: string,
  init: { method?: string; headers?: Record<string, string>; body?: string | FormData },
  limits: { timeoutMs: number; maxBytes?: number },
): Promise<{ status: number; body: Buffer<ArrayBuffer> }> {
  const { timeoutMs, maxBytes = 64 * 2 ** 20 } = limits;
  try {
    const response = await fetchFrom(endpoint, endpoint.origin + path, {
      ...init,
      headers: { ...endpoint.headers, ...init.headers },
      redirect: 'manual',
      signal: AbortSignal.timeout(timeoutMs),
    });
    const chunks: Uint8Array[] = [];
    let bytes = 0;
    for await (const chunk of response.body ?? []) {
      chunks.push(chunk);
      bytes += chunk.length;
      if (bytes > maxBytes) throw new Refusal('bad_answer');
    }
    return { status: response.status, body: Buffer.concat(chunks) };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const code = errorCode(error instanceof Error ? error.cause : undefined);
    log.debug(`No answer from ${endpoint.origin}: ${code || 'timed out'}`);
    throw new Unreachable(!NEVER_CONNECTED.includes(code));
  }
}

const answerSchemas = new Map<RouteName, z.ZodType>();

/** How the terminal reads a route's `data`. */
export function answerSchema(name: RouteName): z.ZodType {
  const schema = answerSchemas.get(name) ?? tolerant<z.ZodType>(routes[name].data);
  answerSchemas.set(name, schema);
  return schema;
}

/**
 * Turns a route's `data` from its wire form into the program's. A list that is only shown loses the items that
 * cannot be read, such as a painting in a new currency, and says how many. The books never lose one.
 */
export function decode<Name extends RouteName>(name: Name, wire: unknown): Omit<Reply<Name>, 'message'> {
  const route: Route = routes[name];
  const { data, error } = answerSchema(name).safeParse(wire);
  if (!error) return { data: data as Data<Name> };
  const earlier = name === 'books.activity' ? earlierFeed.safeParse(wire).data : undefined;
  if (earlier) return { data: earlier as Data<Name> };
  const paths = error.issues.map(({ path }) => path);
  log.warn(`${name} gave an unreadable answer, at "${paths[0]?.join('.')}"`);
  if (route.window !== 'read' || paths.some(([, index]) => typeof index !== 'number'))
    throw new Refusal('bad_answer');

  const unreadable = new Set(paths.map((path) => path.slice(0, 2).join('.')));
  const rest = Object.entries(wire as object).map(([field, value]: [string, unknown]) => [
    field,
    Array.isArray(value) ? value.filter((_, index) => !unreadable.has(`${field}.${index}`)) : value,
  ]);
  return { ...decode(name, Object.fromEntries(rest)), leftOut: unreadable.size };
}

function layOut(route: Route, input: object): { path: string; body?: string | FormData } {
  const fields = new Map(Object.entries(input).filter(([, value]) => value !== undefined));
  const path = route.path.replaceAll(/:(\w+)/g, (_mark, name: string) => {
    const value = String(fields.get(name));
    fields.delete(name);
    return encodeURIComponent(value);
  });
  if (route.upload) {
    const body = new FormData();
    body.set(route.upload.field, new Blob([fields.get(route.upload.field)]));
    return { path, body };
  }
  if (route.method !== 'GET') return { path, body: JSON.stringify(Object.fromEntries(fields)) };
  const query = new URLSearchParams(
    [...fields].map(([name, value]): [string, string] => [name, String(value)]),
  );
  return { path: query.size > 0 ? `${path}?${query.toString()}` : path };
}

/** Calls one route once. A failure of any kind is thrown as a `Refusal`. */
export async function request<Name extends RouteName>(
  endpoint: Endpoint,
  name: Name,
  input: Input<Name>,
  { language, accessToken, key, timeoutMs }: RequestOptions,
): Promise<Reply<Name>> {
  const route: Route = routes[name];
  const { path, body } = layOut(route, input);
  const headers = {
    accept: 'application/json',
    'accept-language': language,
    ...(typeof body === 'string' && { 'content-type': 'application/json' }),
    ...(accessToken && { authorization: `Bearer ${accessToken}` }),
    ...(key && { 'idempotency-key': key }),
  };
  const limits = { timeoutMs: timeoutMs ?? (route.upload ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS) };
  const answer = await exchange(endpoint, path, { method: route.method, headers, body }, limits);

  if (answer.status >= 300) {
    const failure = parseJson(wireFailure, answer.body);
    if (failure) throw new Refusal({ ...failure, status: answer.status });
    throw GATEWAY_STATUSES.includes(answer.status) ? new Unreachable(true) : new Refusal('bad_answer');
  }
  const envelope = parseJson(success, answer.body);
  return { ...decode(name, envelope?.data), message: envelope?.message ?? null };
}
