import { findPainting } from '#server/market/catalogue/paintings.ts';
import { completePurchase } from '#server/market/trading/delivery.ts';
import { requireTradingIn } from '#server/market/trading/halted.ts';
import { priceOrder, toQuote } from '#server/market/trading/pricing.ts';
import { release } from '#server/market/trading/release.ts';
import {
  fillsOf,
  findPurchase,
  lockReservation,
  requireOpen,
  reserve,
  toPurchase,
  type Reservation,
} from '#server/market/trading/reservations.ts';
import type { PurchaseRecord } from '#server/market/trading/tables.ts';
import {
  sendCode,
  smsOrApp,
  spendCode,
  type Challenge,
  type CodeRequest,
} from '#server/members/accounts/codes.ts';
import { requireNotFrozen } from '#server/members/accounts/frozen.ts';
import type { Handlers } from '#server/members/handler.ts';
import { transact, type Transaction } from '#server/platform/context.ts';
import type { CodeSent } from '#shared/contract/accounts.ts';
import type { buyingRoutes, Purchase } from '#shared/contract/buying.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { moneyText } from '#shared/money/format.ts';
import { money } from '#shared/money/money.ts';
import { symbolOf } from '#shared/parts.ts';
import { fill } from '#shared/text.ts';
import { cardKeys, expectPayment } from './payments/payments.ts';
import { requireMethod } from './payments/providers.ts';
import { cancelUnlessPaid } from './payments/reconcile.ts';

const codeText = {
  en: '{marketplace}: {code} confirms your purchase of {parts} x {symbol} for {total}. It is valid for 5 minutes. Never share it.',
  fr: '{marketplace} : {code} confirme votre achat de {parts} x {symbol} pour {total}. Valable 5 minutes. Ne le partagez pas.',
};

function challengeFor(purchase: PurchaseRecord): Challenge {
  return { purpose: `purchase ${purchase.reference}`, binding: `${purchase.total} ${purchase.currency}` };
}

async function sendPurchaseCode(
  tx: Transaction,
  { purchase, painting, member }: Reservation,
  ifJustSent: CodeRequest['ifJustSent'] = 'refuse',
): Promise<CodeSent> {
  const total = moneyText(money(purchase.total, purchase.currency));
  const delivery = await smsOrApp(
    tx,
    member,
    fill(codeText, { parts: purchase.parts, symbol: symbolOf(painting.number), total }),
  );
  return sendCode(tx, member, { ...challengeFor(purchase), ifJustSent, ...delivery });
}

async function requireAwaitingCode(tx: Transaction, { purchase }: Reservation): Promise<void> {
  if (purchase.payment_method !== 'smart_amount') throw new Refusal('paid_through_provider');
  requireOpen(tx, purchase);
  await requireTradingIn(tx, purchase.painting_id);
}

export const buyingHandlers: Handlers<typeof buyingRoutes> = {
  async 'purchase.quote'(context, order, { member }) {
    requireMethod(context, order.payment_method);
    return toQuote(await priceOrder(context, member, await findPainting(context, order.painting_id), order));
  },

  async 'purchase.reserve'(context, order, { member, once }) {
    const reserved = await once(async (tx) => {
      requireMethod(tx, order.payment_method);
      const reservation = await reserve(tx, member.id, order);
      if (order.payment_method === 'smart_amount')
        return { ...toPurchase(reservation), code: await sendPurchaseCode(tx, reservation) };
      await expectPayment(tx, reservation.purchase);
      return { ...toPurchase(reservation), code: null };
    });
    // After the commit, since no transaction waits for a provider. The keys are not stored with the answer.
    if (order.payment_method !== 'card') return reserved;
    return { ...reserved, ...(await cardKeys(context, reserved.reference_id)) };
  },

  async 'purchase.detail'(context, { reference_id }, { member }) {
    const purchase = await findPurchase(context, member.id, reference_id);
    return toPurchase({ purchase, fills: await fillsOf(context, purchase) });
  },

  'purchase.resume': (context, { reference_id }, { member }) =>
    transact(context, async (tx) => {
      const reservation = await lockReservation(tx, member.id, reference_id);
      if (reservation.purchase.payment_method !== 'smart_amount') {
        requireOpen(tx, reservation.purchase);
        return { ...toPurchase(reservation), code: null };
      }
      await requireAwaitingCode(tx, reservation);
      return { ...toPurchase(reservation), code: await sendPurchaseCode(tx, reservation, 'keep') };
    }),

  'purchase.resendCode': (context, { reference_id }, { member }) =>
    transact(context, async (tx) => {
      const reservation = await lockReservation(tx, member.id, reference_id);
      await requireAwaitingCode(tx, reservation);
      return sendPurchaseCode(tx, reservation);
    }),

  'purchase.confirm': (_context, { reference_id, code }, { member, once }) =>
    once(async (tx) => {
      const reservation = await lockReservation(tx, member.id, reference_id);
      requireNotFrozen(reservation.member);
      await requireAwaitingCode(tx, reservation);
      await spendCode(tx, reservation.member, challengeFor(reservation.purchase), code);
      return completePurchase(tx, reservation);
    }),

  async 'purchase.cancel'(context, { reference_id }, { member, once }) {
    const cancel = (): Promise<Purchase> =>
      once(async (tx) => {
        const reservation = await lockReservation(tx, member.id, reference_id);
        if (reservation.purchase.state === 'COMPLETED') throw new Refusal('already_purchased');
        return release(tx, reservation);
      });
    const { payment_method } = await findPurchase(context, member.id, reference_id);
    return payment_method === 'smart_amount' ? cancel() : cancelUnlessPaid(context, reference_id, cancel);
  },
};
