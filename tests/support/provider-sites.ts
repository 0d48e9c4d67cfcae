import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

/**
 * Has a provider's stand-in answer every HTTPS request of the payment window and of the stand-in browser.
 * Playwright's own routing cannot: it attaches to an Electron window that is already loading.
 */
export async function serveProviderSites({ app }, provider) {
  const routes = [];
  await provider.intercept({
    route: (glob, answer) => routes.push({ prefix: glob.replace(/\*+$/, ''), answer }),
  });

  const server = createServer((request, response) => {
    const url = String(request.headers['x-url']);
    const fulfill = ({ status = 200, contentType = 'text/plain', headers = {}, body = '' }) =>
      void response
        .writeHead(status, { ...headers, 'content-type': contentType, connection: 'close' })
        .end(body);
    void text(request).then((sent) => {
      const route = routes.find(({ prefix }) => url.startsWith(prefix));
      if (!route) return fulfill({ status: 404 });
      return route.answer({ fulfill, request: () => ({ url: () => url, postData: () => sent }) });
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  await app.evaluate(
    ({ session }, relay) => {
      for (const partition of ['payment', 'browser']) {
        session
          .fromPartition(partition)
          .protocol.handle('https', async (request) =>
            fetch(relay, { method: 'POST', headers: { 'x-url': request.url }, body: await request.text() }),
          );
      }
    },
    `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
  );
  return server;
}
