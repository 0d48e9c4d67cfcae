import { isLoopback } from '#shared/rules/addresses.ts';

/** Whether `url` is one of the payment pages of the marketplace at `origin`, and safe to type a card into. */
export function isPaymentPage(url: string, origin: string): boolean {
  const page = URL.parse(url);
  if (page?.origin !== origin || !page.pathname.startsWith('/pay/')) return false;
  return page.protocol === 'https:' || isLoopback(page.href);
}

/**
 * What a payment page may load or frame. Each bank has its own host for 3-D Secure, so any encrypted one passes.
 * Only a marketplace on this computer may reach this computer.
 */
export function mayLoad(url: string, origin: string): boolean {
  return isLoopback(url) ? isLoopback(origin) : /^(?:https|wss|about|blob|data):/.test(url);
}
