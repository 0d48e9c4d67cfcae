import type { PaymentMethod } from '#shared/contract/buying.ts';
import { providerMethod, type ProviderMethod } from '#shared/contract/payments.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { moneyText } from '#shared/money/format.ts';
import { money } from '#shared/money/money.ts';
import type { Context } from '../platform/context.ts';
import type { Terms } from '../trading/tables.ts';
import { paypalProvider } from './paypal/provider.ts';
import { practiceProvider } from './practice-provider.ts';
import type { Provider } from './provider.ts';
import { stripeProvider } from './stripe/provider.ts';

const [MIN_CENTS, MAX_CENTS] = [50, 999_999_99];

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

export function requireWithinLimits({ payment_method, total, currency }: Terms): void {
  if (payment_method === 'smart_amount') return;
  if (total < MIN_CENTS)
    throw new Refusal('payment_too_small', { limit: moneyText(money(MIN_CENTS, currency)) });
  if (total > MAX_CENTS)
    throw new Refusal('payment_too_large', { limit: moneyText(money(MAX_CENTS, currency)) });
}
