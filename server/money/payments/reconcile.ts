import { findHalt } from '#server/market/trading/halted.ts';
import { transact, type Context } from '#server/platform/context.ts';
import { throttle } from '#server/platform/throttle.ts';
import { DAY_MS, MINUTE_MS, SECOND_MS } from '#shared/time.ts';
import { applyObservation } from './outcomes.ts';
import {
  closePayment,
  findPayment,
  isOpen,
  openCharge,
  providerOf,
  SHORTEST_WAIT_MS,
  unlessDown,
  updatePayment,
  type Payment,
} from './payments.ts';
import type { Observation } from './provider.ts';
import { noteShortRefund, pursueRefund } from './refunds.ts';
import { reportsOn } from './reports.ts';

const POLL_GAP_MS = 2 * SECOND_MS;
/** How long a payer can dispute a payment, with time for the verdict. */
const WATCH_MS = 270 * DAY_MS;
const BATCH = 50;
const AT_ONCE = 5;

/** The older a payment, the less often it is asked about. */
function nextCheck({ clock }: Context, { payment, purchase }: Payment, seen?: Observation): number | null {
  const age = clock.now() - purchase.created_at;
  const dead = payment.state === 'CLOSED' && (payment.provider_id === null || seen?.status === 'CLOSED');
  if (dead || (age > WATCH_MS && payment.state !== 'REFUNDING')) return null;
  const quiet = payment.state === 'PAID' || payment.state === 'REFUNDED';
  return clock.now() + (quiet ? DAY_MS : Math.min(Math.max(Math.round(age / 4), SHORTEST_WAIT_MS), DAY_MS));
}

interface Occasion {
  readonly capture?: boolean;
  /** A poll or a timer, rather than word from the payer or the provider. */
  readonly routine?: boolean;
}

/** A payment whose reservation has ended, or is about to, is stopped at the provider and then looked at again. */
async function observe(
  context: Context,
  found: Payment,
  { capture = true, routine = false }: Occasion,
): Promise<Observation> {
  const { payment, purchase } = found;
  if (payment.provider_id === null) return { status: 'WAITING' };
  const [provider, charge] = [providerOf(context, found), await openCharge(context, found)];
  const reserved = purchase.state === 'RESERVED';
  const declined = routine && payment.state === 'DECLINED';
  const known = { paid: payment.collected !== null, reports: await reportsOn(context, purchase.reference) };
  const mayCapture = capture && reserved && !(await findHalt(context, purchase.painting_id));
  const seen = await provider.check(charge, { ...known, capture: mayCapture, declined });
  const wanted = reserved && purchase.expires_at > context.clock.now();
  if (wanted || seen.status === 'PAID' || seen.status === 'CLOSED') return seen;
  await provider.cancel(charge);
  return provider.check(charge, { ...known, capture: false });
}

/** Of two answers that cross, nothing tells which is the newer. So the one that is booked second is asked for again. */
async function askAndBook(context: Context, reference: string, occasion: Occasion): Promise<Observation> {
  const before = await findPayment(context, reference);
  const seen = await observe(context, before, occasion);
  return (await applyObservation(context, before, seen)) ? seen : askAndBook(context, reference, occasion);
}

/** Brings one payment in line with its provider. Returns false if the provider had no answer. */
export async function reconcile(
  context: Context,
  reference: string,
  occasion: Occasion = {},
): Promise<boolean> {
  const seen = await unlessDown(context, reference, async () => {
    const observed = await askAndBook(context, reference, occasion);
    const found = await findPayment(context, reference);
    if (found.payment.state === 'REFUNDING') {
      if (await pursueRefund(context, found)) {
        await askAndBook(context, reference, occasion);
        await noteShortRefund(context, found);
      }
    } else if (found.payment.problem !== null) await updatePayment(context, reference, { problem: null });
    return observed;
  });
  const next_check_at = nextCheck(context, await findPayment(context, reference), seen);
  await updatePayment(context, reference, { next_check_at });
  return seen !== undefined;
}

/** Bounds the calls to a provider that one payer can cause. */
export async function allowProviderCall(context: Context, reference: string): Promise<void> {
  await throttle(context, `payment ${reference}`, { times: 30, perMs: MINUTE_MS });
}

/** Asks the provider before `cancel` and after: a payment that came first completes the purchase, and a later one is refunded. */
export async function cancelUnlessPaid<T>(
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

/** For those who poll: however many they are, the provider is asked about an open payment once in a while. */
export async function refresh(context: Context, reference: string): Promise<void> {
  const { payment } = await findPayment(context, reference);
  if (!isOpen(payment.state)) return;
  const now = context.clock.now();
  const turn = await context.db
    .updateTable('payments')
    .set({ checked_at: now })
    .where('purchase', '=', reference)
    .where('checked_at', '<=', now - POLL_GAP_MS)
    .returning('purchase')
    .executeTakeFirst();
  if (turn) await reconcile(context, reference, { routine: true });
}

/** One payment's trouble holds up no other. It is thrown at the end, for the log. */
async function forEachPayment(
  due: readonly { purchase: string }[],
  work: (reference: string) => Promise<void>,
): Promise<void> {
  const queue = due.values();
  const errors: unknown[] = [];
  await Promise.all(
    Array.from({ length: AT_ONCE }, async () => {
      for (const { purchase } of queue) await work(purchase).catch((error: unknown) => errors.push(error));
    }),
  );
  if (errors.length > 0)
    throw new AggregateError(errors, `${errors.length} payments could not be reconciled`);
}

/** Stands in for the webhooks that never come, and retries refunds. */
export async function reconcileDue(context: Context): Promise<void> {
  const now = context.clock.now();
  const due = await context.db
    .selectFrom('payments')
    .select('purchase')
    .where('next_check_at', '<=', now)
    .orderBy('next_check_at')
    .limit(BATCH)
    .execute();
  await forEachPayment(due, async (reference) => {
    const claimed = await context.db
      .updateTable('payments')
      .set({ next_check_at: now + SHORTEST_WAIT_MS })
      .where('purchase', '=', reference)
      .where('next_check_at', '<=', now)
      .returning('purchase')
      .executeTakeFirst();
    if (claimed) await reconcile(context, reference, { routine: true });
  });
}

export async function releasePayment(context: Context, reference: string): Promise<void> {
  const { purchase } = await findPayment(context, reference);
  await transact(context, (tx) => closePayment(tx, purchase));
}

/** Gives the provider the last word on each reservation that is due, then frees its parts even if it had none. */
export async function expirePayments(context: Context): Promise<void> {
  const due = await context.db
    .selectFrom('purchases')
    .innerJoin('payments', 'purchase', 'reference')
    .select('purchase')
    .where('purchases.state', '=', 'RESERVED')
    .where('expires_at', '<=', context.clock.now())
    .execute();
  await forEachPayment(due, async (reference) => {
    try {
      await reconcile(context, reference, { routine: true });
    } finally {
      await releasePayment(context, reference);
    }
  });
}
