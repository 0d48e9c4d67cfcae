import { requireTradingIn } from '#server/market/trading/halted.ts';
import { findPurchase, requireOpen } from '#server/market/trading/reservations.ts';
import type { Handlers } from '#server/members/handler.ts';
import type { Context } from '#server/platform/context.ts';
import type { paymentRoutes } from '#shared/contract/payments.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { findPayment, openCharge, statusOf, unlessDown } from './payments.ts';
import { allowProviderCall, reconcile, refresh } from './reconcile.ts';
import { issueTicket } from './tickets.ts';

/** Only a payment that its provider refused is closed with a reason. */
async function requireNotRefused({ db }: Context, reference: string): Promise<void> {
  const payment = await db
    .selectFrom('payments')
    .select(['state', 'reason'])
    .where('purchase', '=', reference)
    .executeTakeFirst();
  if (payment?.state === 'CLOSED' && payment.reason !== null) throw new Refusal('payment_refused');
}

export const paymentHandlers: Handlers<typeof paymentRoutes> = {
  async 'payment.ticket'(context, { reference_id }, { member }) {
    const purchase = await findPurchase(context, member.id, reference_id);
    if (purchase.state === 'CANCELLED') await requireNotRefused(context, reference_id);
    requireOpen(context, purchase);
    const found = await findPayment(context, reference_id);
    await requireTradingIn(context, found.purchase.painting_id);
    await allowProviderCall(context, reference_id);
    if (!(await unlessDown(context, reference_id, () => openCharge(context, found)))) {
      await requireNotRefused(context, reference_id);
      throw new Refusal('provider_unavailable');
    }
    return { path: `/pay/${await issueTicket(context, reference_id, 'link')}` };
  },

  async 'payment.status'(context, { reference_id }, { member }) {
    await findPurchase(context, member.id, reference_id);
    await refresh(context, reference_id);
    return statusOf(context, reference_id);
  },

  async 'payment.order'(context, { order_id }, { member }) {
    const found = await context.db
      .selectFrom('payments')
      .select('purchase')
      .where('provider_id', '=', order_id)
      .executeTakeFirst();
    const { reference } = await findPurchase(context, member.id, found?.purchase ?? order_id.toUpperCase());
    await allowProviderCall(context, reference);
    if (!(await reconcile(context, reference))) throw new Refusal('provider_unavailable');
    return statusOf(context, reference);
  },
};
