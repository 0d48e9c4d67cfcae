import { byReference } from '#shared/contract/buying.ts';
import type { RouteName } from '#shared/contract/routes.ts';
import type { Context } from '../platform/context.ts';
import { findPurchase } from '../trading/reservations.ts';
import { allowProviderCall } from './handlers.ts';
import { findPayment, isOpen, openCharge, providerOf, unlessDown } from './payments.ts';
import { reconcile } from './reconcile.ts';

/** Work before and after a command's transaction, inside which no provider is called. It is not stored with the key. */
type Surrounding = (
  context: Context,
  command: { readonly memberId: string; readonly input: object; readonly run: () => Promise<unknown> },
) => Promise<unknown>;

/** A payment that came first completes the purchase. One that slips in between is refunded. */
export async function cancelAround<T>(
  context: Context,
  reference: string,
  cancel: () => Promise<T>,
): Promise<T> {
  if (!isOpen((await findPayment(context, reference)).payment.state)) return cancel();
  await allowProviderCall(context, reference);
  const reachable = await reconcile(context, reference, { capture: false });
  const answer = await cancel();
  if (reachable) await reconcile(context, reference);
  return answer;
}

export const surroundings: Partial<Record<RouteName, Surrounding>> = {
  async 'purchase.reserve'(context, { memberId, run }) {
    const answer = byReference.loose().parse(await run());
    const { reference, payment_method, state } = await findPurchase(context, memberId, answer.reference_id);
    if (payment_method !== 'card') return answer;
    const found = await findPayment(context, reference);
    const checkout = async (): Promise<Readonly<Record<string, string>>> =>
      (await providerOf(context, found).checkout(await openCharge(context, found), 'en')).data;
    const keys = state === 'RESERVED' ? await unlessDown(context, reference, checkout) : undefined;
    return {
      ...answer,
      stripe_publishable_key: keys?.publishableKey ?? null,
      payment_client_secret: keys?.clientSecret ?? null,
    };
  },

  async 'purchase.cancel'(context, { memberId, input, run }) {
    const { reference, payment_method } = await findPurchase(
      context,
      memberId,
      byReference.parse(input).reference_id,
    );
    return payment_method === 'smart_amount' ? run() : cancelAround(context, reference, run);
  },
};
