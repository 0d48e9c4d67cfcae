import type { Stripe } from 'stripe';
import type { Text } from '#shared/text.ts';
import { amountInEachLanguage } from '../amounts.ts';
import { problemText } from '../problems.ts';
import { ProviderError, type Funds } from '../provider.ts';

type Movement = Stripe.BalanceTransaction;

const ALL = { limit: 10_000 };

const total = (amounts: readonly number[]): number => amounts.reduce((sum, amount) => sum + amount, 0);

/**
 * What a dispute has withdrawn and not returned, in its own currency. Its status says nothing of that: an inquiry
 * moves no money, and a lost dispute can return a part.
 */
function takenBy({
  amount: disputed,
  currency,
  status,
  balance_transactions: movements,
}: Stripe.Dispute): number {
  const withdrawal = movements.find(({ amount }) => amount < 0);
  if (!withdrawal || withdrawal.currency === currency)
    return 0 - total(movements.map(({ amount }) => amount));
  // The account is kept in another currency, and each movement was converted at its own day's rate.
  if (status === 'won' && movements.some(({ amount }) => amount > 0)) return 0;
  const converted = movements.map(({ amount, exchange_rate }) => {
    const rate = exchange_rate ?? -withdrawal.amount / disputed;
    const isWhole = Math.abs(Math.abs(amount) - disputed * rate) <= 1;
    return isWhole ? Math.sign(amount) * disputed : Math.round(amount / rate);
  });
  return 0 - total(converted);
}

/** Fees come in the account's currency, and are booked in the payment's at Stripe's own rate. */
function feesOf(movements: readonly Movement[], currency: string): Pick<Funds, 'fees' | 'unbooked'> {
  const unbooked: Text[] = [];
  const fees = movements.map(({ id, fee, currency: kept, exchange_rate }) => {
    if (!fee) return 0;
    if (kept === currency) return fee;
    const rate =
      exchange_rate ??
      movements.find((other) => other.currency === kept && other.exchange_rate)?.exchange_rate;
    if (!rate) unbooked.push(problemText('noFeeRate', { amount: amountInEachLanguage(fee, kept), id }));
    return rate ? Math.round(fee / rate) : 0;
  });
  return { fees: total(fees), unbooked };
}

/** `intent` has succeeded, and its latest charge is expanded. */
export async function fundsOf(stripe: Stripe, intent: Stripe.PaymentIntent): Promise<Funds> {
  const { id, currency, latest_charge: charge } = intent;
  if (!charge || typeof charge === 'string') throw new ProviderError(`Stripe gave no charge for ${id}`);
  const about = { payment_intent: id, limit: 100 };
  const refunds = charge.amount_refunded > 0 ? await stripe.refunds.list(about).autoPagingToArray(ALL) : [];
  const disputes = charge.disputed ? await stripe.disputes.list(about).autoPagingToArray(ALL) : [];

  // `amount_refunded` also counts refunds that are still pending.
  const refunded = refunds.filter(({ status }) => status === 'succeeded');
  const taken = [
    ...refunded.map((refund) => ({ ...refund, cents: refund.amount })),
    ...disputes.map((dispute) => ({ ...dispute, cents: takenBy(dispute) })),
  ];
  const takenBack = total(taken.map((each) => (each.currency === currency ? each.cents : 0)));
  const foreign = taken
    .filter((each) => each.currency !== currency && each.cents !== 0)
    .map((each) =>
      problemText('foreignAmount', { id: each.id, amount: amountInEachLanguage(each.cents, each.currency) }),
    );

  const ids = [charge, ...refunds].flatMap((each) =>
    [each.balance_transaction, each.failure_balance_transaction].filter((one) => typeof one === 'string'),
  );
  try {
    const movements: Movement[] = disputes.flatMap((dispute) => dispute.balance_transactions);
    for (const one of ids) movements.push(await stripe.balanceTransactions.retrieve(one));
    const { fees, unbooked } = feesOf(movements, currency);
    return { takenBack, fees, unbooked: [...foreign, ...unbooked] };
  } catch (error) {
    // A restricted key may not read the balance. The house's costs must not hold up a member's purchase.
    if (!(error instanceof stripe.errors.StripeError)) throw error;
    const unread = problemText('unreadFees', { cause: error.type });
    return { takenBack, fees: undefined, unbooked: [...foreign, unread] };
  }
}
