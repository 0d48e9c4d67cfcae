import swagger from '@fastify/swagger';
import type { FastifyInstance, FastifySchema } from 'fastify';
import { z } from 'zod';
import { idempotencyKey } from '#shared/contract/operations.ts';
import type { Route, Routes } from '#shared/contract/route.ts';
import { routes } from '#shared/contract/routes.ts';
import { wireFailure, wireText } from '#shared/contract/wire.ts';

/** The wire form is the input side of every codec, in answers too. */
export function wireSchema(schema: z.ZodType): unknown {
  const { $schema: _dialect, ...json } = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  return json;
}

function describe(name: string, route: Route): FastifySchema {
  const beside = Object.entries(route.data instanceof z.ZodObject ? route.data.shape : {}).filter(([field]) =>
    route.beside?.includes(field),
  );
  const success = z
    .object({ status: z.literal(200), data: route.data, message: wireText.optional() })
    .extend(Object.fromEntries(beside));
  return {
    operationId: name,
    summary: route.summary,
    tags: name.split('.').slice(0, 1),
    security: route.access === 'public' ? [] : [{ accessToken: [] }],
    [route.method === 'GET' ? 'querystring' : 'body']: wireSchema(route.input),
    ...(route.upload && { consumes: ['multipart/form-data'] }),
    ...(route.params && { params: wireSchema(route.params) }),
    ...(route.idempotent && {
      headers: wireSchema(z.object({ 'Idempotency-Key': idempotencyKey.optional() })),
    }),
    response: {
      200: wireSchema(success.describe('Success')),
      default: wireSchema(wireFailure.describe('Failure')),
    },
  };
}

/** Serves `GET /openapi.json`, generated from the contract. Call it before adding routes. */
export async function serveOpenApi(app: FastifyInstance): Promise<void> {
  const contract: Routes = routes;
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Cimaise marketplace', version: '1' },
      components: {
        securitySchemes: { accessToken: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' } },
      },
    },
    transform({ schema, url }) {
      const name = (schema as FastifySchema | undefined)?.operationId ?? '';
      const route = contract[name];
      return { url, schema: route ? describe(name, route) : schema };
    },
  });
  app.get('/openapi.json', { schema: { hide: true } }, () => app.swagger());
}
