import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Language } from '#shared/text.ts';
import { closingPage } from './closing-page.ts';

const HOST = '127.0.0.1';
const PATH = '/callback';

const headers = {
  'content-type': 'text/html; charset=utf-8',
  'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'",
  'cache-control': 'no-store',
  'referrer-policy': 'no-referrer',
  connection: 'close',
};

export interface Listener {
  readonly redirectUri: string;
  /** The address to which the provider sent the browser back. */
  readonly answer: Promise<URL>;
  close(): void;
}

/** Waits on loopback for one answer. A request without this sign-in's `state` is turned away, and cannot end it. */
export async function listenForAnswer(state: string, language: Language): Promise<Listener> {
  const server = createServer().listen(0, HOST);
  await once(server, 'listening');
  const redirectUri = `http://${HOST}:${(server.address() as AddressInfo).port}${PATH}`;
  const answer = new Promise<URL>((resolve) => {
    server.on('request', (request, response) => {
      const url = URL.parse(request.url ?? '', redirectUri);
      if (url?.pathname !== PATH || url.searchParams.get('state') !== state) {
        response.writeHead(400, headers).end(closingPage('stray', language));
        return;
      }
      response.on('close', () => resolve(new URL(url.search, redirectUri)));
      response
        .writeHead(200, headers)
        .end(closingPage(url.searchParams.has('code') ? 'answered' : 'refused', language));
    });
  });
  return { redirectUri, answer, close: () => server.close().closeAllConnections() };
}
