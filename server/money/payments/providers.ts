import type { Context } from '#server/platform/context.ts';
import type { PaymentMethod } from '#shared/contract/buying.ts';
import { providerMethod, type ProviderMethod } from '#shared/contract/payments.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { paypalProvider } from './paypal/provider.ts';
import { practiceProvider } from './practice-provider.ts';
import type { Provider } from './provider.ts';
import { stripeProvider } from './stripe/provider.ts';

/** Each gives undefined unless the operator has configured it. */
const liveProviders: Partial<Record<ProviderMethod, (context: Context) => Provider | undefined>> = {
  card: stripeProvider,
  paypal: paypalProvider,
};

/** A practice market never reaches a real provider, even one that is configured. */
export function providerFor(context: Context, method: PaymentMethod): Provider | undefined {
  if (method === 'smart_amount') return undefined;
  return context.config.practice ? practiceProvider(context) : liveProviders[method]?.(context);
}

export function offeredMethods(context: Context): ProviderMethod[] {
  return providerMethod.options.filter((method) => providerFor(context, method));
}

export function requireMethod(context: Context, method: PaymentMethod): void {
  if (method !== 'smart_amount' && !providerFor(context, method)) throw new Refusal('method_unavailable');
}
