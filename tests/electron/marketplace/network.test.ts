import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { connect, type AddressInfo } from 'node:net';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { exchange } from '#electron/marketplace/http.ts';
import { proxyIn, systemNetwork } from '#electron/marketplace/network.ts';
import { testFolder } from '../support/folders.ts';

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** An HTTPS server that is its own authority. */
async function secureServer() {
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => path.join(testFolder(), name));
  const subject = [
    '-subj',
    `/CN=${path.basename(path.dirname(cert))}`,
    '-addext',
    'subjectAltName=IP:127.0.0.1',
  ];
  const newKey = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-keyout', key];
  execFileSync('openssl', ['req', '-x509', ...newKey, ...subject, '-out', cert], { stdio: 'ignore' });
  const options = { key: readFileSync(key), cert: readFileSync(cert) };
  const host = await listen(createSecureServer(options, (_request, response) => response.end('hello')));
  return { cert, host, origin: `https://${host}` };
}

test.skipIf(process.platform !== 'linux')(
  'the system’s authorities are trusted, and no other, with or without a proxy',
  async () => {
    const [trusted, unknown] = [await secureServer(), await secureServer()];
    vi.stubEnv('SSL_CERT_FILE', trusted.cert);
    onTestFinished(() => void vi.unstubAllEnvs());
    const tunnelled = [];
    const proxy = createServer().on('connect', ({ url }, client) => {
      tunnelled.push(url);
      const onward = connect(Number(url.split(':')[1]), '127.0.0.1', () => {
        client.write('HTTP/1.1 200 OK\r\n\r\n');
        client.pipe(onward).pipe(client);
      });
      for (const socket of [client, onward]) socket.on('error', () => undefined);
      onTestFinished(() => void client.destroy());
    });

    for (const answer of ['DIRECT', `PROXY ${await listen(proxy)}; DIRECT`]) {
      const reach = systemNetwork(() => Promise.resolve(answer));
      const get = async ({ origin }) => exchange(await reach(origin), '/', {}, { timeoutMs: 10_000 });
      expect(String((await get(trusted)).body)).toBe('hello');
      await expect(get(unknown)).rejects.toMatchObject({ failure: { code: 'offline' } });
    }
    expect(tunnelled).toEqual([trusted.host, unknown.host]);
  },
);

test('the first usable proxy is taken, and an unusable one is never bypassed', () => {
  const answers = ['DIRECT', 'HTTPS a.test:443;DIRECT', 'SOCKS b.test:1080; SOCKS5 c.test:1080'];
  expect(answers.map(proxyIn)).toEqual([undefined, 'https://a.test:443', 'socks5://c.test:1080']);
  expect(() => proxyIn('SOCKS b.test:1080')).toThrow('cannot use (SOCKS b.test:1080)');
});
