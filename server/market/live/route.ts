import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { admit } from '#server/members/accounts/admit.ts';
import { ACCESS_TOKEN_MS } from '#server/members/accounts/sessions.ts';
import type { Context } from '#server/platform/context.ts';
import { wireSchema } from '#server/platform/http/openapi.ts';
import { EVENTS_PATH, liveBatch } from '#shared/contract/events.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { Feed } from './feed.ts';
import { Stream } from './stream.ts';

const MAX_STREAMS = 5000;
export const MAX_STREAMS_PER_ADDRESS = 100;

const documentation = {
  operationId: 'events.stream',
  summary: 'Trades, books and prices as they change; with a token, the member’s own events too',
  tags: ['events'],
  security: [{}, { accessToken: [] }] as Record<string, string[]>[],
  headers: wireSchema(z.object({ 'Last-Event-ID': z.string().optional() })),
  response: {
    200: {
      description: 'Server-sent events. The data of each is one batch.',
      content: { 'text/event-stream': { schema: wireSchema(liveBatch) } },
    },
  },
};

export function serveEvents(app: FastifyInstance, context: Context): void {
  const feed = new Feed(context, (error) => app.log.error({ err: error }, 'events failed'));
  let closing = false;
  app.addHook('preClose', () => {
    closing = true;
    return feed.close();
  });

  const config = { swaggerTransform: ({ url }: { url: string }) => ({ url, schema: documentation }) };
  app.get(EVENTS_PATH, { exposeHeadRoute: false, config }, async (request, reply) => {
    const { headers, ip } = request;
    const access = headers.authorization === undefined ? 'public' : 'verified';
    const { member, sessionId } = await admit(context, { access, method: 'GET' }, request);
    const neighbours = [...feed.streams].filter(({ address }) => address === ip);
    if (feed.streams.size >= MAX_STREAMS || neighbours.length >= MAX_STREAMS_PER_ADDRESS)
      throw new Refusal('too_many_streams');

    const { raw } = reply.hijack();
    if (closing || request.socket.destroyed) return void raw.destroy();
    raw.writeHead(200, {
      'content-type': 'text/event-stream',
      'cache-control': 'no-store, no-transform',
      'x-accel-buffering': 'no',
      connection: 'close',
    });
    const until = context.clock.now() + ACCESS_TOKEN_MS;
    const listener = member && sessionId ? { memberId: member.id, sessionId, until } : undefined;
    const stream = new Stream(raw, ip, String(headers['last-event-id'] ?? ''), listener);
    raw.on('close', () => feed.streams.delete(stream));
    feed.add(stream);
  });
}
