import { getCACertificates, setDefaultCACertificates } from 'node:tls';
import { Refusal } from '#shared/failures/failure.ts';
import type { Dispatcher } from './http.ts';
import type { Reach } from './venue.ts';

const SCHEMES = new Map([
  ['PROXY', 'http'],
  ['HTTPS', 'https'],
  ['SOCKS5', 'socks5'],
]);

/** The first usable choice of an answer such as `PROXY host:3128; DIRECT`. Undefined means no proxy. */
export function proxyIn(answer: string): string | undefined {
  for (const choice of answer.split(';')) {
    const [kind = '', host] = choice.trim().split(' ');
    if (kind === 'DIRECT') return undefined;
    if (SCHEMES.has(kind)) return `${SCHEMES.get(kind)}://${host}`;
  }
  throw new Refusal('proxy_unsupported', { proxy: answer });
}

async function openProxy(uri: string): Promise<Dispatcher> {
  // Loaded now, so that it costs nothing without a proxy.
  const { ProxyAgent } = await import('undici');
  // The package's types and Node's describe the same interface, in two versions.
  return new ProxyAgent({ uri, proxyTunnel: false }) as unknown as Dispatcher;
}

/**
 * The way to any server: Node's `fetch`, trusting the system's certificate authorities beside its own, through the proxy
 * that `resolveProxy` names. Chromium's would resend a request by itself, and on Linux ignores the system's authorities.
 */
export function systemNetwork(resolveProxy: (origin: string) => Promise<string>): Reach {
  const proxies = new Map<string, Dispatcher>();
  let trusting = false;
  return async (origin) => {
    // Reading them takes a moment, which a practice market need not wait for.
    if (!trusting)
      setDefaultCACertificates([...getCACertificates('default'), ...getCACertificates('system')]);
    trusting = true;
    const proxy = proxyIn(await resolveProxy(origin).catch(() => 'DIRECT'));
    if (proxy === undefined) return { origin };
    const dispatcher = proxies.get(proxy) ?? (await openProxy(proxy));
    proxies.set(proxy, dispatcher);
    return { origin, dispatcher };
  };
}
