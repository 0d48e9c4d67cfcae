import fastify, { type FastifyInstance, type FastifyReply } from 'fastify';
import helmet from 'helmet';
import { TERMINAL_SECRET_HEADER } from '#shared/contract/practice-process.ts';
import { routeNames, routes } from '#shared/contract/routes.ts';
import { failure, Refusal, type Failure } from '#shared/failures/failure.ts';
import { SECOND_MS } from '#shared/time.ts';
import { serveEvents } from './market/live/route.ts';
import { servePaymentPage } from './money/payments/page/routes.ts';
import { serveWebhooks } from './money/payments/webhooks.ts';
import { serveOfficeApi } from './office/http/api.ts';
import { serveOfficePage } from './office/http/page.ts';
import type { Context } from './platform/context.ts';
import { isOutage } from './platform/database/outage.ts';
import { isDiskFull } from './platform/database/room.ts';
import { serveFiles } from './platform/files/file-route.ts';
import { NodeStatus, serveHealth } from './platform/http/health.ts';
import { closeIdleSockets } from './platform/http/idle-sockets.ts';
import { MAX_BODY_BYTES, readJsonBodies } from './platform/http/json-body.ts';
import { logging } from './platform/http/log.ts';
import { serveMetrics } from './platform/http/metrics.ts';
import { serveOpenApi } from './platform/http/openapi.ts';
import { limitRate, noticeUnnamedProxy } from './platform/http/rate-limit.ts';
import { secretCheck } from './platform/http/secret.ts';
import { serveLog } from './register/log-routes.ts';
import { serveVerifierPage } from './register/verifier-page.ts';
import { serveRoute } from './serve-route.ts';
import { serveDownloads } from './works/books/downloads.ts';

const MAX_HEADER_BYTES = 16 * 1024;
const HEADERS_TIMEOUT_MS = 10 * SECOND_MS;
/** For a client that stops reading its answer. Heartbeats keep a stream of events well inside it. */
const SILENCE_TIMEOUT_MS = 180 * SECOND_MS;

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

function answerOnlyTerminal(app: FastifyInstance, secret: string): void {
  const isSecret = secretCheck(secret);
  app.addHook('onRequest', (request, _reply, done) => {
    // The payment page opens in a browser, which has a ticket instead.
    const ticketed = request.routeOptions.url?.startsWith('/pay/');
    done(
      ticketed || isSecret(request.headers[TERMINAL_SECRET_HEADER]) ? undefined : new Refusal('forbidden'),
    );
  });
}

export async function buildApp(context: Context, status = new NodeStatus()): Promise<FastifyInstance> {
  const { config } = context;
  const requestTimeout = config.env.REQUEST_TIMEOUT_SECONDS * SECOND_MS;
  const app = fastify({
    ...logging(config),
    requestTimeout,
    connectionTimeout: SILENCE_TIMEOUT_MS,
    http: {
      maxHeaderSize: MAX_HEADER_BYTES,
      headersTimeout: Math.min(HEADERS_TIMEOUT_MS, requestTimeout),
      connectionsCheckingInterval: SECOND_MS / 2,
    },
    trustProxy: config.env.TRUST_PROXY ?? false,
    bodyLimit: MAX_BODY_BYTES,
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: 600 },
    frameworkErrors: (_error, _request, reply) => void refuse(reply, failure('not_found')),
  });
  closeIdleSockets(app);
  readJsonBodies(app);
  app.setNotFoundHandler((_request, reply) => refuse(reply, failure('not_found')));
  app.setErrorHandler((error, request, reply) => {
    if (isDiskFull(error)) {
      status.disk = { full: true, at: context.clock.now() };
      request.log.error({ err: error, route: request.routeOptions.url }, 'the database’s disk is full');
      return refuse(reply, failure('storage_full'));
    }
    const expected = expectedFailure(error);
    if (!expected) request.log.error({ err: error, route: request.routeOptions.url }, 'request failed');
    return refuse(reply, expected ?? failure('internal'));
  });
  app.addHook('onRequest', (request, reply, done) => {
    reply.raw.setHeader('x-request-id', request.id);
    done();
  });
  if (config.terminalSecret) answerOnlyTerminal(app, config.terminalSecret);
  // Not Fastify's plugin, which works the same headers out again for every request.
  const protect = helmet();
  app.addHook('onRequest', (request, reply, done) => protect(request.raw, reply.raw, () => done()));
  noticeUnnamedProxy(app);
  await limitRate(app, config);
  await serveMetrics(app, context, status);
  serveHealth(app, context, status);
  await serveOpenApi(app);
  for (const name of routeNames) {
    if (config.practice || !('practice' in routes[name])) serveRoute(app, context, name);
  }
  serveEvents(app, context);
  serveFiles(app, context);
  serveLog(app, context);
  servePaymentPage(app, context);
  await serveWebhooks(app, context);
  serveDownloads(app, context);
  serveVerifierPage(app);
  await serveOfficeApi(app, context);
  serveOfficePage(app, context);
  return app;
}
