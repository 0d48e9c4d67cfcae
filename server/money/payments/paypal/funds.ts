import { parseDecimal } from '#shared/money/decimal.ts';
import type { Text } from '#shared/text.ts';
import { amountInEachLanguage } from '../amounts.ts';
import { problemText } from '../problems.ts';
import type { Funds } from '../provider.ts';
import type { Reported } from './reports.ts';
import type { Amount, Capture, Dispute, PayPalRefund } from './shapes.ts';

/** The outcomes after which the seller keeps the money. With a payout, PayPal itself pays the buyer. */
const WON = new Set<string | undefined>([
  'RESOLVED_SELLER_FAVOUR',
  'RESOLVED_WITH_PAYOUT',
  'CANCELED_BY_BUYER',
  'DENIED',
]);

/** Reads amounts in a payment's currency. One that cannot be read counts as nothing, and is listed. */
class Reader {
  readonly unbooked = new Map<string, Text>();
  readonly #currency: string;

  constructor(currency: string) {
    this.#currency = currency;
  }

  /** Without its sign, which PayPal's reversals sometimes carry. */
  cents(amount: Amount | undefined, what: Text): number {
    const cents = amount?.currency_code === this.#currency ? parseDecimal(amount.value, 2) : undefined;
    if (cents === undefined) {
      const said = amount ? `${amount.value} ${amount.currency_code}` : problemText('noAmount');
      this.list(problemText('unbookable', { what, amount: said, currency: this.#currency }));
    }
    return Math.abs(cents ?? 0);
  }

  fee(breakdown: Capture['seller_receivable_breakdown'], id: string): number {
    return breakdown?.paypal_fee ? this.cents(breakdown.paypal_fee, problemText('fee', { id })) : 0;
  }

  list(problem: Text): void {
    this.unbooked.set(problem.en, problem);
  }

  text(cents: number): Text {
    return amountInEachLanguage(cents, this.#currency);
  }
}

/** What a dispute's own record says that it took from the seller, gave back, and cost. */
function movementsOf(dispute: Dispute, read: Reader): Record<'debited' | 'credited' | 'fees', number> {
  const sums = { debited: 0, credited: 0, fees: 0 };
  const what = problemText('dispute', { id: dispute.dispute_id });
  for (const { affected_party, type, reason, amount } of dispute.money_movements ?? []) {
    if (affected_party !== 'SELLER') continue;
    const cents = read.cents(amount, what);
    const known = type === 'DEBIT' || type === 'CREDIT';
    if (known && reason === 'DISPUTE_SETTLEMENT') sums[type === 'DEBIT' ? 'debited' : 'credited'] += cents;
    else if (known && reason?.endsWith('_FEE')) sums.fees += type === 'DEBIT' ? cents : -cents;
    else
      read.list(problemText('unknownMovement', { what, amount: read.text(cents), way: `${type} ${reason}` }));
  }
  return sums;
}

const hasFailed = ({ status }: PayPalRefund): boolean => status === 'FAILED' || status === 'CANCELLED';

/**
 * PayPal tells of the same money in up to three places: the order's refunds, a reversal's event, and a dispute's
 * movements. Refunds and reversals are counted once each, by id. A dispute gives back only what reversals took before
 * it, and its own figure serves as a minimum while its reversal's event is on its way.
 */
export function fundsOf(
  capture: Capture,
  collected: { readonly cents: number; readonly currency: string },
  listed: readonly PayPalRefund[],
  reports: readonly Reported[],
): Funds {
  const read = new Reader(collected.currency);
  const reported = reports.flatMap((report) =>
    report.kind === 'refund' || report.kind === 'reversal' ? report : [],
  );
  const reversals = new Set(
    reported.filter(({ kind }) => kind === 'reversal').map(({ resource }) => resource.id),
  );
  // The order's copy is the newer, so it comes last.
  const refunds = new Map(
    [...reported.map(({ resource }) => resource), ...listed].map((each) => [each.id, each]),
  );

  const sums = { explained: 0, refunded: 0, fees: read.fee(capture.seller_receivable_breakdown, capture.id) };
  const reversed = new Map<string, number>();
  for (const [id, refund] of refunds) {
    const isReversal = reversals.has(id);
    const cents = read.cents(refund.amount, problemText(isReversal ? 'reversal' : 'refund', { id }));
    sums.explained += cents;
    if (isReversal ? hasFailed(refund) : refund.status !== 'COMPLETED') continue;
    if (isReversal) reversed.set(id, cents);
    else sums.refunded += cents;
    sums.fees -= read.fee(refund.seller_payable_breakdown, id);
  }
  if (capture.status === 'PARTIALLY_REFUNDED' && refunds.size === 0)
    read.list(problemText('partlyRefunded', { id: capture.id }));

  // A capture reads REFUNDED once all of it has gone, even if a reversal's event never came.
  let stillReversed = capture.status === 'REFUNDED' ? Math.max(0, collected.cents - sums.explained) : 0;
  const seen = { reversed: stillReversed, debited: 0, credited: 0, lost: 0 };
  for (const report of reports) {
    if (report.kind === 'unreadable') read.list(problemText('unreadable', { event: report.event }));
    if (report.kind === 'reversal') {
      stillReversed += reversed.get(report.resource.id) ?? 0;
      seen.reversed += reversed.get(report.resource.id) ?? 0;
    }
    if (report.kind !== 'dispute') continue;
    const { dispute_id: id, dispute_amount, dispute_outcome: outcome } = report.resource;
    const { debited, credited, fees } = movementsOf(report.resource, read);
    const won = WON.has(outcome?.outcome_code);
    // Movements are optional. Without any, a win returns what was disputed.
    const returned =
      won && debited + credited === 0 ? read.cents(dispute_amount, problemText('dispute', { id })) : credited;
    stillReversed -= Math.min(stillReversed, returned);
    if (won && debited > credited)
      read.list(problemText('wonNotReturned', { id, amount: read.text(debited - credited) }));
    if (!won && debited === 0 && outcome?.amount_refunded)
      seen.lost += read.cents(outcome.amount_refunded, problemText('dispute', { id }));
    seen.debited += debited;
    seen.credited += credited;
    sums.fees += fees;
  }

  const takenBack = Math.max(sums.refunded + stillReversed, seen.debited - seen.credited);
  const unreported = Math.max(seen.debited, seen.credited) - seen.reversed;
  if (unreported > 0 && sums.refunded > 0 && sums.refunded !== unreported - seen.credited)
    read.list(problemText('unreportedReversal', { amount: read.text(unreported) }));
  if (seen.lost > 0 && seen.lost !== takenBack && seen.lost !== stillReversed)
    read.list(problemText('lostDiffers', { lost: read.text(seen.lost), booked: read.text(takenBack) }));
  // PayPal leaves the breakdown out while a capture is pending.
  const fees = capture.seller_receivable_breakdown || capture.status !== 'PENDING' ? sums.fees : undefined;
  return { takenBack, fees, unbooked: [...read.unbooked.values()] };
}
