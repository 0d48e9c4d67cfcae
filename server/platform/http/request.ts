import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { idempotencyKey } from '#shared/contract/operations.ts';
import type { Route } from '#shared/contract/route.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { invalidInput } from '#shared/rules/messages.ts';
import { readUpload } from './upload.ts';

const keyHeader = z.object({ 'idempotency-key': idempotencyKey.optional() });

function parse<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw new Refusal(invalidInput(parsed.error.issues));
  return parsed.data;
}

export async function readInput(route: Route, request: FastifyRequest): Promise<object> {
  const body = route.upload ? await readUpload(request, route.upload) : request.body;
  return {
    ...parse(route.input, route.method === 'GET' ? request.query : (body ?? {})),
    ...(route.params && parse(route.params, request.params)),
  };
}

export function readKey(request: FastifyRequest): string | undefined {
  return parse(keyHeader, request.headers)['idempotency-key'];
}
