import type { FastifyReply, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import type { Context } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { OFFICE_PATH } from '#shared/office/api.ts';
import type { Text } from '#shared/text.ts';

const COOKIE = 'cimaise_office';
const inCookies = new RegExp(`(?:^|; *)${COOKIE}=(\\w+)`);

export function sessionToken(request: FastifyRequest): string {
  return inCookies.exec(request.headers.cookie ?? '')?.[1] ?? '';
}

export function originOf({ config }: Context, request: FastifyRequest): string {
  return config.env.PUBLIC_URL ?? `${request.protocol}://${request.host}`;
}

/** It ends with the browser. Null removes it. */
export function setSessionCookie(context: Context, reply: FastifyReply, token: string | null): void {
  const secure = originOf(context, reply.request).startsWith('https:') ? '; Secure' : '';
  const value = token ?? '; Max-Age=0';
  void reply.header(
    'set-cookie',
    `${COOKIE}=${value}; Path=${OFFICE_PATH}; HttpOnly; SameSite=Strict${secure}`,
  );
}

/** `faults` says what is wrong with each field that a person types. */
export function readBody<Body>(
  schema: z.ZodType<Body>,
  request: FastifyRequest,
  faults: Readonly<Record<string, Text>> = {},
): Body {
  const { data, error } = schema.safeParse(request.body);
  if (!error) return data;
  const field = String(error.issues[0]?.path[0]);
  throw faults[field] ? new OperatorError(faults[field], { field }) : new Refusal('malformed_request');
}
