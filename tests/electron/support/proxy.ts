import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';

/** `dropReply` and `delay` let the server act; the others keep the request from it. */
export type Fault = 'dropReply' | 'delay' | 'dropRequest' | { status: number; body: unknown };

export interface Seen {
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
  reply?: string;
}

/** A loopback proxy in front of a real server, which records what passes and loses what it is told to. */
export async function startProxy(firstTarget: string) {
  let target = firstTarget;
  const seen: Seen[] = [];
  const faults = new Map<string, { fault: Fault; times: number; before?: () => Promise<unknown> }>();
  const streams = new Set<ServerResponse>();
  let reviver: Parameters<typeof JSON.parse>[1];

  const server = createServer((request, response) => {
    const relay = async () => {
      const { method, headers, url = '/' } = request;
      const path = url.replace(/\?.*/, '');
      const record: Seen = { path, headers, body: String(await buffer(request)) };
      seen.push(record);
      const planned = faults.get(url) ?? faults.get(path);
      const fault = planned && planned.times-- > 0 ? planned.fault : undefined;
      const drop = async () => {
        await planned?.before?.();
        response.destroy();
      };
      if (fault === 'dropRequest') return drop();
      if (fault === 'delay') await planned?.before?.();
      if (typeof fault === 'object') return response.writeHead(fault.status).end(JSON.stringify(fault.body));

      const gone = new AbortController();
      if (path === '/events') response.on('close', () => gone.abort());
      const answer = await fetch(target + url, {
        signal: gone.signal,
        method,
        headers: Object.entries(headers).flatMap(([name, value]): [string, string][] =>
          ['host', 'connection'].includes(name) ? [] : [[name, String(value)]],
        ),
        body: record.body || undefined,
      });
      // Without its type, Chromium holds the start of a stream back to guess one.
      response.setHeader('content-type', answer.headers.get('content-type') ?? '');
      if (path === '/events') {
        streams.add(response.on('close', () => streams.delete(response)));
        return pipeline(answer.body ?? [], response.writeHead(answer.status));
      }
      let content = Buffer.from(await answer.arrayBuffer());
      if (reviver && answer.headers.get('content-type')?.includes('json'))
        content = Buffer.from(JSON.stringify(JSON.parse(String(content), reviver)));
      record.reply = String(content);
      return fault === 'dropReply' ? drop() : response.writeHead(answer.status).end(content);
    };
    relay().catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;

  return {
    url: `http://127.0.0.1:${port}`,
    seen,
    requestsTo: (path: string) => seen.filter((each) => each.path === path),
    /** Every token that the server has handed out. */
    tokens: () =>
      seen.flatMap(({ reply = '' }) =>
        [...reply.matchAll(/"(?:access|refresh)_token":"([^"]+)"/g)].map((match) => String(match[1])),
      ),
    fail: (path: string, fault: Fault, times = Infinity) => void faults.set(path, { fault, times }),
    /** Keeps the next request, or its reply, in flight while `meanwhile` runs; then applies the fault. */
    interrupt: (path: string, fault: Extract<Fault, string>, meanwhile: () => Promise<unknown>) =>
      new Promise((resolve, reject) =>
        faults.set(path, { fault, times: 1, before: () => meanwhile().then(resolve, reject) }),
      ),
    /** Passes every JSON reply through a reviver, as if a later marketplace had written it. */
    rewrite: (change: typeof reviver) => void (reviver = change),
    /** Adds a batch to every open stream. */
    sendEvents: (batch: unknown[]) =>
      streams.forEach((each) => each.write(`data: ${JSON.stringify(batch)}\n\n`)),
    heal: () => faults.clear(),
    pointAt(url: string) {
      target = url;
    },
    async stop() {
      if (!server.listening) return;
      server.close().closeAllConnections();
      await once(server, 'close');
    },
    [Symbol.asyncDispose]() {
      return this.stop();
    },
    resume: () => once(server.listen(port, '127.0.0.1'), 'listening'),
  };
}
