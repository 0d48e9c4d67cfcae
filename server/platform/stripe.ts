import type { Stripe } from 'stripe';
import { SECOND_MS } from '#shared/time.ts';

const TIMEOUT_MS = 5 * SECOND_MS;

/** The SDK is large, and a marketplace without Stripe never loads it. */
export async function connectToStripe(secretKey: string, apiUrl: string): Promise<Stripe> {
  const { Stripe: Client } = await import('stripe');
  const { hostname, port, protocol } = new URL(apiUrl);
  const secure = protocol === 'https:';
  return new Client(secretKey, {
    host: hostname,
    port: port || (secure ? 443 : 80),
    protocol: secure ? 'https' : 'http',
    timeout: TIMEOUT_MS,
    // Timed jobs do the retrying, and no member waits for it.
    maxNetworkRetries: 0,
    telemetry: false,
  });
}
