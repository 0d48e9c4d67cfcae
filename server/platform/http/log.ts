import { randomUUID } from 'node:crypto';
import type { FastifyRequest, FastifyServerOptions } from 'fastify';
import type { Config } from '../config.ts';

const MAX_TEXT_LENGTH = 2000;
const MAX_CAUSES = 3;

// The usual ten frames end inside the database's driver, before any code of ours.
Error.stackTraceLimit = 25;

/** Databases, parsers and carriers quote what they were given, so their words are logged without such values. */
const masks: readonly (readonly [RegExp, string])[] = [
  [/\/\/[^\s/]*@/g, '//[credentials]@'],
  [/[\w.+'-]+@[\w-]+(?:\.[\w-]+)+/g, '[address]'],
  [/\b[A-Z]{2}\d{2}(?: ?[A-Z\d]){11,30}/gi, '[iban]'],
  // Names of tables and constraints are as long, but have neither digits nor capitals.
  [/(?=[\w.-]{20})[\w.-]*[A-Z\d][\w.-]*/g, '[token]'],
  [/\d{6,}/g, '[digits]'],
];

export function withoutSecrets(text: string): string {
  return masks.reduce(
    (left, [secret, mask]) => left.replaceAll(secret, mask),
    text.slice(0, MAX_TEXT_LENGTH),
  );
}

interface LoggedError {
  [field: string]: unknown;
  type: string;
  message: string;
  stack: string;
}

/** Only fields that are known to be harmless: PostgreSQL's `detail`, for one, holds the whole row that it refused. */
function describeError(error: unknown, depth = 0): LoggedError {
  if (!(error instanceof Error))
    return { type: typeof error, message: withoutSecrets(String(error)), stack: '' };
  const { code, table, constraint } = error as { code?: unknown; table?: unknown; constraint?: unknown };
  // PostgreSQL's class 22 is about a value, and quotes it.
  const message = /^22[\dA-Z]{3}$/.test(String(code))
    ? error.message.replace(/".*"/s, '[value]')
    : error.message;
  const frames = (error.stack ?? '').replace(error.message, '').match(/^ +at .*/gm) ?? [];
  return {
    type: error.constructor.name,
    code,
    table,
    constraint,
    message: withoutSecrets(message),
    stack: frames.map((frame) => frame.trim()).join('\n'),
    cause:
      error.cause !== undefined && depth < MAX_CAUSES ? describeError(error.cause, depth + 1) : undefined,
  };
}

/** One JSON object a line, on standard error. No header, body or query is ever written. */
export function logging({ env }: Config): Pick<FastifyServerOptions, 'logger' | 'genReqId'> {
  const serializers = {
    // The route rather than the address asked for, which can hold a token.
    req: ({ method, routeOptions, ip }: FastifyRequest) => ({
      method,
      url: routeOptions.url,
      remoteAddress: ip,
    }),
    err: (error: unknown) => describeError(error),
    msg: (message: unknown) => withoutSecrets(String(message)),
  };
  return {
    genReqId: () => randomUUID(),
    logger: {
      level: env.LOG_LEVEL,
      stream: process.stderr,
      formatters: { level: (level) => ({ level }) },
      timestamp: () => `,"time":"${new Date().toISOString()}"`,
      serializers,
    },
  };
}
