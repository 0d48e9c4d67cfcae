import { timingSafeEqual } from 'node:crypto';
import helmet from '@fastify/helmet';
import fastify, { type FastifyInstance, type FastifyReply } from 'fastify';
import { TERMINAL_SECRET_HEADER } from '#shared/contract/practice-process.ts';
import { routeNames, routes } from '#shared/contract/routes.ts';
import { failure, Refusal, type Failure } from '#shared/failures/failure.ts';
import { serveDownloads } from '../books/downloads.ts';
import { isOutage } from '../database/outage.ts';
import { serveEvents } from '../events/route.ts';
import { serveFiles } from '../files/file-route.ts';
import { servePaymentPage } from '../payments/page/routes.ts';
import { serveWebhooks } from '../payments/webhooks.ts';
import { sign, type Context } from '../platform/context.ts';
import { closeIdleSockets } from './idle-sockets.ts';
import { serveOpenApi } from './openapi.ts';
import { serveRoute } from './serve-route.ts';

export const MAX_BODY_BYTES = 64 * 1024;

function refuse(reply: FastifyReply, refused: Failure): FastifyReply {
  return reply.code(refused.status).send(refused);
}

/** Undefined for a bug, as opposed to a refusal of ours or of Fastify's. */
function expectedFailure(error: unknown): Failure | undefined {
  if (error instanceof Refusal) return error.failure;
  if (isOutage(error)) return failure('database_unavailable');
  const status = error instanceof Error && 'statusCode' in error ? Number(error.statusCode) : 500;
  if (status === 413) return failure('too_large');
  return status < 500 ? failure('malformed_request') : undefined;
}

/** Clients often label an empty body as JSON, which Fastify would refuse. */
function acceptEmptyJson(app: FastifyInstance): void {
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) => {
    void parseJson(request, body.trim() || '{}', done);
  });
}

function answerOnlyTerminal(app: FastifyInstance, context: Context, secret: string): void {
  const digest = (value: unknown): Buffer => Buffer.from(sign(context, 'terminal', value));
  const expected = digest(secret);
  app.addHook('onRequest', (request, _reply, done) => {
    // The payment page opens in a browser, which has a ticket instead.
    const ticketed = request.routeOptions.url?.startsWith('/pay/');
    done(
      ticketed || timingSafeEqual(digest(request.headers[TERMINAL_SECRET_HEADER]), expected)
        ? undefined
        : new Refusal('forbidden'),
    );
  });
}

export async function buildApp(context: Context): Promise<FastifyInstance> {
  const { config } = context;
  const app = fastify({
    logger: {
      level: config.env.LOG_LEVEL,
      stream: process.stderr,
      // The route rather than the address asked for, which can hold a token.
      serializers: {
        req: ({ method, routeOptions, ip }) => ({ method, url: routeOptions.url, remoteAddress: ip }),
      },
    },
    trustProxy: config.env.TRUST_PROXY ?? false,
    bodyLimit: MAX_BODY_BYTES,
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: 600 },
    frameworkErrors: (_error, _request, reply) => void refuse(reply, failure('not_found')),
  });
  closeIdleSockets(app);
  acceptEmptyJson(app);
  app.setNotFoundHandler((_request, reply) => refuse(reply, failure('not_found')));
  app.setErrorHandler((error, request, reply) => {
    const expected = expectedFailure(error);
    if (!expected) request.log.error({ err: error, route: request.routeOptions.url }, 'request failed');
    return refuse(reply, expected ?? failure('internal'));
  });
  if (config.terminalSecret) answerOnlyTerminal(app, context, config.terminalSecret);
  await app.register(helmet);
  await serveOpenApi(app);
  for (const name of routeNames) {
    if (config.practice || !('practice' in routes[name])) serveRoute(app, context, name);
  }
  serveEvents(app, context);
  serveFiles(app, context);
  servePaymentPage(app, context);
  await serveWebhooks(app, context);
  serveDownloads(app, context);
  return app;
}
